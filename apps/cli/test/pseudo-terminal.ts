import { execFileSync, spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import xterm from "@xterm/headless";
import { expect, onTestFinished } from "vitest";
import { CLI, type sandbox } from "./run.ts";

/** util-linux's `script` provides the pseudo-terminal, so no native module has to be built. */
export const hasPseudoTerminal = /util-linux/.test(spawnSync("script", ["--version"]).stdout ?? "");

if (!hasPseudoTerminal) {
  const message = "The game screen is not tested: it needs `script` from util-linux.";
  if (process.env.CI) throw new Error(message);
  console.warn(`\nSKIPPED. ${message}\n`);
}

export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  backspace: "\x7f",
  escape: "\x1b",
  enter: "\r",
};

/** Runs the program on an 80 × 24 pseudo-terminal, and reads its screen through an emulator. */
export function onTerminal(
  { folder, options }: ReturnType<typeof sandbox>,
  args: string[],
  env = {},
) {
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const command = [process.execPath, CLI, ...args].map((arg) => `'${arg}'`).join(" ");
  const shell = `stty cols 80 rows 24; tty > tty; stty -g > before
    sh -c 'echo $$ > pid; exec "$@"' - ${command}; status=$?; stty -g > after; echo "exit $status"`;
  const child = spawn("script", ["-qfc", shell, "/dev/null"], {
    ...options,
    env: { ...options.env, TERM: "xterm-256color", ...env },
  });
  onTestFinished(() => void child.kill());
  let raw = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    raw += text;
    emulator.write(text);
  });
  const noted = (name: string) => readFileSync(join(folder, name), "utf8").trim();
  const lines = () => {
    const buffer = emulator.buffer.active;
    return Array.from({ length: emulator.rows }, (_, row) => buffer.getLine(buffer.baseY + row));
  };
  const screen = () =>
    lines()
      .map((line) => line.translateToString(true))
      .join("\n");
  const shows = (text: string) => expect.poll(screen).toContain(text);
  return {
    screen,
    shows,
    raw: () => raw,
    send: (keys: string) => void child.stdin.write(keys),
    async press(keys: string, expected: string) {
      child.stdin.write(keys);
      await shows(expected);
    },
    /** The first cell on screen that holds a character, with its column. */
    find(character: string) {
      for (const line of lines()) {
        for (let column = 0; column < emulator.cols; column++) {
          if (line.getCell(column).getChars() === character)
            return { column, cell: line.getCell(column) };
        }
      }
    },
    resize(columns: number, rows: number) {
      emulator.resize(columns, rows);
      execFileSync("stty", ["-F", noted("tty"), "cols", String(columns), "rows", String(rows)]);
    },
    signal: (name: string) => process.kill(Number(noted("pid")), name),
    async endsRestored(status: number) {
      // Not on the screen, since the echo of keys that were still waiting may scroll it away.
      await expect.poll(() => raw).toContain(`exit ${status}`);
      await new Promise<void>((drawn) => emulator.write("", drawn));
      expect(noted("after")).toBe(noted("before"));
      expect([emulator.buffer.active.type, emulator.modes.wraparoundMode]).toEqual([
        "normal",
        true,
      ]);
      expect(raw.lastIndexOf("\x1b[?25h")).toBeGreaterThan(raw.lastIndexOf("\x1b[?25l"));
    },
  };
}
