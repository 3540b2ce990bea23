// Times the Jumble solver beside a packed-integer bidirectional search, on the same shuffled words.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Rules, solveJumble } from "../dist/index.js";
import { type Case, HARDEST, shuffledWords } from "./cases.ts";
import { packedDistance } from "./packed-search.ts";

const TARGET = { letters: 12, speedUp: 50, megabytes: 20 };
const COMPARED = [
  ["classic", 8, 101],
  ["classic", 10, 101],
  ["classic", 12, 101],
  ["sort", 8, 101],
  ["sort", 10, 51],
  ["sort", 12, 21],
] as const;
const BEYOND_BASELINE = [
  ["classic", 14, 101],
  ["classic", 24, 21],
  ["sort", 14, 5],
  ["sort", 24, 5],
] as const;
/** Quick calls are repeated for this long, to be well above the grain of the CPU clock. */
const LEAST_MS = 10;

/** The result of `work`, and the CPU milliseconds that it takes. */
function timed<T>(work: () => T): { result: T; ms: number } {
  const start = process.cpuUsage();
  for (let runs = 1; ; runs++) {
    const result = work();
    const { user, system } = process.cpuUsage(start);
    if (user + system >= LEAST_MS * 1000) return { result, ms: (user + system) / 1000 / runs };
  }
}

function summarise(runs: readonly { ms: number }[]): { median: number; worst: number } {
  const sorted = runs.map(({ ms }) => ms).sort((a, b) => a - b);
  return { median: sorted[sorted.length >> 1]!, worst: sorted.at(-1)! };
}

function extraMegabytes(rules: Rules, letters: number, count: number): number {
  const script = fileURLToPath(new URL("solver-memory.ts", import.meta.url));
  const command = [...process.execArgv, script, rules, String(letters), String(count)];
  return Number.parseFloat(execFileSync(process.execPath, command, { encoding: "utf8" }));
}

function timeSolver(rules: Rules, cases: readonly Case[]) {
  const runs = cases.map((pair) => timed(() => solveJumble(...pair, rules)));
  const { median, worst } = summarise(runs);
  const row = {
    rules,
    letters: cases[0]![0].length,
    proved: `${runs.filter(({ result }) => result.proved).length}/${runs.length}`,
    "median ms": rounded(median),
    "worst ms": rounded(worst),
  };
  return { runs, median, row };
}

function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

const misses: string[] = [];
const compared = COMPARED.map(([rules, letters, count]) => {
  const cases = shuffledWords(letters, count);
  const solver = timeSolver(rules, cases);
  const runs = cases.map((pair) => timed(() => packedDistance(...pair, rules)));
  for (const [index, { result }] of solver.runs.entries()) {
    if (result.proved && result.steps.length !== runs[index]!.result) {
      misses.push(`The searches disagree on ${cases[index]!.join(" to ")} (${rules}).`);
    }
  }
  const baseline = summarise(runs);
  const speedUp = baseline.median / solver.median;
  const megabytes = extraMegabytes(rules, letters, count);
  if (rules === "classic" && letters === TARGET.letters) {
    if (!(speedUp >= TARGET.speedUp)) misses.push(`The speed-up is under ${TARGET.speedUp}.`);
    if (!(megabytes < TARGET.megabytes)) misses.push(`Memory is over ${TARGET.megabytes} MB.`);
  }
  return {
    ...solver.row,
    "extra MB": rounded(megabytes),
    "baseline median": rounded(baseline.median),
    "baseline worst": rounded(baseline.worst),
    "times faster": rounded(speedUp),
  };
});

console.log("The solver beside a packed-integer bidirectional search (CPU time)");
console.table(compared);
console.log("Words too long for that search");
console.table(
  BEYOND_BASELINE.map(([rules, size, count]) => timeSolver(rules, shuffledWords(size, count)).row),
);
console.log("The hardest arrangements known");
console.table(HARDEST.map(([rules, pair]) => timeSolver(rules, [pair]).row));
console.log(
  misses.join("\n") ||
    `Met: at ${TARGET.letters} letters (classic), at least ${TARGET.speedUp} times faster in under ${TARGET.megabytes} MB.`,
);
if (misses.length > 0) process.exitCode = 1;
