// Measures the grid generator beside @blex41/word-search, on the same random lists of common words.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { type Entry, type GenerateOptions, generateTangles } from "@wordtangle/core";
import { rudeWords } from "../dist/words/index.js";
import { commonWords, withCpuTime } from "./generator-lists.ts";

const TARGET = {
  words: 12,
  density: { normal: 1.35, high: 1.5 },
  timesDenser: 2,
  timesSlower: 10,
  /** For a list ten times as long. */
  growth: 13,
  megabytes: 300,
};
const RUNS = [
  { words: 8, lists: 100, effort: "normal" },
  { words: 12, lists: 300, effort: "normal" },
  { words: 20, lists: 40, effort: "normal" },
  { words: 50, lists: 8, effort: "normal" },
  { words: 12, lists: 40, effort: "high" },
] as const;
const LONG_LIST = 600;
/** A busy spell can double one timing, so each time that has a target is the median of so many. */
const REPEATS = 5;

type Peer = new (options: object) => { words: unknown[] };
const WordSearch: Peer = createRequire(import.meta.url)("@blex41/word-search");

/** The cells of the smallest square in which the peer places every word, at one try a size. */
function peerCells(entries: readonly Entry[]): number {
  const dictionary = entries.map(({ word }) => word);
  for (let side = Math.max(...dictionary.map((word) => word.length)); ; side++) {
    const grid = new WordSearch({ cols: side, rows: side, dictionary, maxWords: entries.length });
    if (grid.words.length === entries.length) return side * side;
  }
}

function ownCells(entries: readonly Entry[], options: GenerateOptions): number {
  const settings = { ...options, perGame: entries.length, rudeWords: rudeWords() };
  const [puzzle] = generateTangles(entries, settings).puzzles;
  if (puzzle?.rounds.length !== entries.length) throw new Error("A word was not placed.");
  return puzzle.grid.flat().length;
}

/** Averages over the lists. The two take turns, so that a busy spell slows both. */
function compare(words: number, lists: number, effort: "normal" | "high", name = "list") {
  const own = { density: 0, ms: 0 };
  const peer = { density: 0, ms: 0 };
  for (let seed = 0; seed < lists; seed++) {
    const entries = commonWords(words, `${name} ${words} ${seed}`);
    const letters = entries.reduce((sum, { word }) => sum + word.length, 0);
    const add = (average: typeof own, cells: () => number): void => {
      const { result, ms } = withCpuTime(cells);
      average.density += letters / result / lists;
      average.ms += ms / lists;
    };
    add(own, () => ownCells(entries, { seed, effort }));
    add(peer, () => peerCells(entries));
  }
  return { own, peer };
}

/** Of several measurements, the one whose `figure` is the median. */
function medianRun<T>(repeats: number, measure: () => T, figure: (run: T) => number): T {
  const runs = Array.from({ length: repeats }, measure);
  return runs.sort((a, b) => figure(a) - figure(b))[repeats >> 1]!;
}

function measureLongList(words: number): { ms: number; megabytes: number } {
  const script = fileURLToPath(new URL("generator-scale.ts", import.meta.url));
  const command = [...process.execArgv, script, String(words)];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" }));
}

const fixed = (value: number, digits: number): number => Number(value.toFixed(digits));
const misses: string[] = [];
function expectThat(met: boolean, target: string): void {
  if (!met) misses.push(`Missed: ${target}.`);
}

compare(TARGET.words, 50, "normal", "warm-up");
const rows = RUNS.map(({ words, lists, effort }) => {
  const { own, peer } = medianRun(
    words === TARGET.words && effort === "normal" ? REPEATS : 1,
    () => compare(words, lists, effort),
    (run) => run.own.ms / run.peer.ms,
  );
  if (words === TARGET.words) {
    const { density, timesDenser, timesSlower } = TARGET;
    expectThat(own.density >= density[effort], `${density[effort]} letters a cell (${effort})`);
    if (effort === "normal") {
      expectThat(own.density >= timesDenser * peer.density, `${timesDenser} times as dense`);
      expectThat(own.ms <= timesSlower * peer.ms, `within ${timesSlower} times the peer's time`);
    }
  }
  return {
    words,
    effort,
    lists,
    "letters a cell": fixed(own.density, 3),
    "peer's": fixed(peer.density, 3),
    ms: fixed(own.ms, 1),
    "peer's ms": fixed(peer.ms, 1),
    "time ratio": fixed(own.ms / peer.ms, 2),
  };
});
console.log("The generator beside @blex41/word-search (means, CPU time)");
console.table(rows);

const { short, long } = medianRun(
  REPEATS,
  () => ({ short: measureLongList(LONG_LIST), long: measureLongList(LONG_LIST * 10) }),
  (run) => run.long.ms / run.short.ms,
);
const growth = long.ms / short.ms;
expectThat(growth <= TARGET.growth, "about ten times the time for ten times the words");
expectThat(long.megabytes < TARGET.megabytes, `under ${TARGET.megabytes} MB`);
console.log(
  `${LONG_LIST} words take ${fixed(short.ms, 0)} ms. Ten times as many take ${fixed(growth, 1)} times as long, in ${fixed(long.megabytes, 0)} MB.`,
);
console.log(misses.join("\n") || "Every target is met.");
if (misses.length > 0) process.exitCode = 1;
