// From launch to the first board of a game file, beside a Node process that does nothing.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const RUNS = 21;
const root = fileURLToPath(new URL("../../..", import.meta.url));
const home = mkdtempSync(join(tmpdir(), "wordtangle-bench-"));
// Extra certificates would add about 200 ms to every process, and flatter the ratio.
const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
const env = { ...inherited, WORDTANGLE_HOME: home, TERM: "xterm-256color" };
const game = "packages/io/data/samples/space.txt 3";

/** Milliseconds until the output holds `mark`, or until the end if there is none. */
async function time(command: string, mark?: string): Promise<number> {
  const began = performance.now();
  const child = spawn(command, { cwd: root, env, shell: true });
  let output = "";
  let took = 0;
  child.stdout.on("data", (text) => {
    output += text;
    if (took > 0 || !mark || !output.includes(mark)) return;
    took = performance.now() - began;
    child.stdin.on("error", () => {}).end("\x03");
  });
  await once(child, "exit");
  if (mark && took === 0) throw new Error(`No board came from: ${command}`);
  return took || performance.now() - began;
}

const node = JSON.stringify(process.execPath);
const direct = `${node} apps/cli/dist/cli.js ${game}`;
const onTerminal = (command: string): string => `script -qfc '${command}' /dev/null`;
const cases: Record<string, [command: string, mark?: string]> = {
  bare: [`${node} -e 0`],
  lines: [direct, "Round 1"],
  npm: [`npm start -- ${game}`, "Round 1"],
  ...(process.platform === "linux" && {
    bareScreen: [onTerminal(`${node} -e 0; echo ended`), "ended"],
    screen: [onTerminal(direct), "Round 1"],
  }),
};
const times = new Map(Object.keys(cases).map((name) => [name, [] as number[]]));
for (let run = 0; run < RUNS; run++) {
  for (const [name, [command, mark]] of Object.entries(cases))
    times.get(name)!.push(await time(command, mark));
}
rmSync(home, { recursive: true });

const median = (name: string): number => times.get(name)!.sort((a, b) => a - b)[RUNS >> 1]!;

function verdict(text: string, met: boolean): void {
  console.log(`${text} ${met ? "met" : "MISSED"}`);
  if (!met) process.exitCode = 1;
}

for (const [label, name, baseline] of [
  ["line mode", "lines", "bare"],
  ["game screen", "screen", "bareScreen"],
] as const) {
  if (!times.has(name)) continue;
  const ratio = median(name) / median(baseline);
  const figures = `${median(name).toFixed(0)} ms against ${median(baseline).toFixed(0)} ms`;
  verdict(
    `First board in ${label} / node -e 0: ${ratio.toFixed(2)}× (${figures}); at most 3×`,
    ratio <= 3,
  );
}
const added = median("npm") - median("lines");
verdict(`A warm npm start adds ${added.toFixed(0)} ms; under 1,000 ms`, added < 1_000);
