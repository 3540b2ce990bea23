// Runs other programs for a script, apart from the desktop of whoever runs it.

import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** How long anything may take, in milliseconds. Only a failure waits for it. */
export const PATIENCE = 60_000;

/** Tries until the attempt gives something. */
export async function until<T>(what: string, attempt: () => Promise<T>): Promise<NonNullable<T>> {
  let cause: unknown;
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Timed out waiting for ${what}.`, { cause });
}

/** Ends the script unless each command is on PATH. Each is given with its Debian package. */
export function requirePrograms(packages: Record<string, string>): void {
  const missing = Object.keys(packages).filter(
    (command) => spawnSync("sh", ["-c", `command -v ${command}`]).status !== 0,
  );
  if (missing.length === 0) return;
  const install = `apt install ${missing.map((command) => packages[command]).join(" ")}`;
  console.error(`This needs ${missing.join(" and ")}. On Debian, run: ${install}`);
  process.exit(1);
}

/** Makes a home folder, and gives an environment that knows no other home, display or bus. */
export function environmentIn(home: string): NodeJS.ProcessEnv {
  const runtime = join(home, "run");
  mkdirSync(runtime, { recursive: true, mode: 0o700 });
  return {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: runtime,
    LANG: "C.UTF-8",
    TZ: "UTC",
    GSETTINGS_BACKEND: "memory",
    // With no address, a program would start a bus of its own, which outlives it.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
  };
}

const groups: number[] = [];

/** Whether any process of the group was left to receive the signal. */
function signalGroup(leader: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-leader, signal);
  } catch {
    return false;
  }
}

process.on("exit", () => {
  for (const leader of groups) signalGroup(leader, "SIGKILL");
});

/** Starts a program, whose errors go to `errors.log` in its home. It ends with this script. */
export function start(env: NodeJS.ProcessEnv, command: string, ...args: string[]): ChildProcess {
  const log = openSync(join(env.HOME!, "errors.log"), "a");
  const child = spawn(command, args, { env, detached: true, stdio: ["ignore", "pipe", log] });
  child.stdout!.resume();
  if (child.pid) groups.unshift(child.pid);
  return child;
}

/** The first thing that a program, just started, prints. */
export async function firstOutput({ stdout }: ChildProcess): Promise<string> {
  return String(await once(stdout!, "data", { signal: AbortSignal.timeout(PATIENCE) })).trim();
}

/** Starts a virtual display, and gives the value for DISPLAY. */
export async function startDisplay(env: NodeJS.ProcessEnv): Promise<string> {
  const screen = ["-screen", "0", "1280x1024x24"];
  return `:${await firstOutput(start(env, "Xvfb", "-displayfd", "1", "-noreset", ...screen))}`;
}

/** Ends every program and its children, the newest first. Each has two seconds to tidy up. */
export async function stopPrograms(): Promise<void> {
  for (const leader of [...groups]) {
    signalGroup(leader, "SIGTERM");
    for (let waits = 0; waits < 40 && signalGroup(leader, 0); waits++) await sleep(50);
    signalGroup(leader, "SIGKILL");
  }
  groups.length = 0;
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => stopPrograms().then(() => process.exit(1)));
}
