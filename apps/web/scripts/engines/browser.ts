import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

export const PHONE = { width: 360, height: 640 };

/** What both kinds of WebDriver can do. */
export interface Browser {
  version: string;
  open(url: string): Promise<unknown>;
  /** Evaluates an expression in the page, and gives its awaited value as a string. */
  evaluate(expression: string): Promise<string>;
  /** Performs the actions of one WebDriver input source. */
  perform(source: object): Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
}

/** Tries until the attempt gives something, for a minute at most. */
export async function until<T>(what: string, attempt: () => Promise<T>): Promise<NonNullable<T>> {
  let cause: unknown;
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(250)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Timed out waiting for ${what}.`, { cause });
}

/** Starts a program with a home of its own. It and its children end when this script does. */
export function start(home: string, command: string, ...args: string[]): void {
  const env = { ...process.env, HOME: home };
  const { pid } = spawn(command, args, { env, detached: true, stdio: "ignore" });
  if (pid) process.prependListener("exit", () => process.kill(-pid, "SIGTERM"));
}
