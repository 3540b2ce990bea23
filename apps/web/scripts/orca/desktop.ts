import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { environmentIn, firstOutput, start, startDisplay, until } from "../programs.ts";

/** The programs that a desktop needs, and the Debian package of each. */
export const PROGRAMS = {
  Xvfb: "xvfb",
  "dbus-daemon": "dbus-daemon at-spi2-core",
  openbox: "openbox",
  xdotool: "xdotool",
  "speech-dispatcher": "speech-dispatcher speech-dispatcher-espeak-ng",
};

/** A display, a bus and a muted voice, apart from those of whoever runs this. */
export interface Desktop {
  readonly env: NodeJS.ProcessEnv;
  /** Writes a file under its home, and gives the path. */
  write(file: string, text: string): string;
  /** Presses a key, by its X name: `a`, `Return`, `shift+Left`. */
  press(key: string): void;
}

export async function openDesktop(home: string): Promise<Desktop> {
  const env: NodeJS.ProcessEnv = { ...environmentIn(home), ACCESSIBILITY_ENABLED: "1" };
  const runtime = env.XDG_RUNTIME_DIR!;
  const write: Desktop["write"] = (file, text) => {
    const path = join(home, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  };

  env.DISPLAY = await startDisplay(env);
  env.DBUS_SESSION_BUS_ADDRESS = await firstOutput(
    start(env, "dbus-daemon", "--session", "--print-address", `--address=unix:dir=${runtime}`),
  );
  start(env, "openbox");
  write(".libao", "default_driver=null\n");
  write(".config/speech-dispatcher/speechd.conf", 'AudioOutputMethod "libao"\n');
  start(env, "speech-dispatcher", "--run-single", "--timeout", "0");
  const socket = join(runtime, "speech-dispatcher/speechd.sock");
  await until("speech-dispatcher", async () => existsSync(socket));
  return { env, write, press: (key) => void execFileSync("xdotool", ["key", key], { env }) };
}
