import { spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

/** TEN is `es` or `se`, and LIP is `ee`. */
export const SMALL = "4,3,2\nTEAM\nENOR\nSLIP\nTEN,Two handfuls,0,0\nLIP,Rim of a cup,1,2\n";

export const HOUSE = ["jumble", "--word", "house", "--scrambled", "ohues"];

/** A folder with its own saves and a game file, `small.txt`, in which to run the built program. */
export function sandbox(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "wordtangle-"));
  // A program that is still ending may add a file, so the removal is tried again.
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 10 }));
  for (const [name, contents] of Object.entries({ "small.txt": SMALL, ...files })) {
    writeFileSync(join(folder, name), contents);
  }
  const env = { PATH: process.env.PATH, WORDTANGLE_HOME: join(folder, "home") };
  const options = { cwd: folder, env };
  const run = (args: string[], input = "", extra = {}) => {
    const settings = { ...options, env: { ...env, ...extra }, input, encoding: "utf8" } as const;
    return spawnSync(process.execPath, [CLI, ...args], settings);
  };
  const json = (args: string[], input = "", extra = {}) => {
    const { stdout, stderr } = run([...args, "--json"], input, extra);
    if (stdout === "") throw new Error(`There was no output. ${stderr}`);
    return stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  };
  /** The line-mode commands that win a game file. */
  const winning = (file: string) =>
    json(["solve", file])[0]
      .rounds.map(({ directions }) => `${directions}\n`)
      .join("");
  return { folder, options, run, json, winning };
}
