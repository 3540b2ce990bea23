// A set's code against share codes for the same games, and a class's table against opening its set.
import { readdirSync, readFileSync } from "node:fs";
import { SetRun } from "@wordtangle/core";
import { encodeShareCode, parseWordList } from "@wordtangle/io";
import { makeSet } from "@wordtangle/io/make";
import { resultsCsv, tabulateResults } from "@wordtangle/io/results";
import { encodeResultCode, encodeSetCode, readSetCode } from "@wordtangle/io/sets";

const MOST_LENGTH_RATIO = 2 / 3;
const MOST_TIME_RATIO = 10;

// The packs from S and T, whose clues had no part in choosing the common words.
const folder = new URL("../data/themes/", import.meta.url);
const lists = readdirSync(folder)
  .filter((name) => /^[st]/.test(name))
  .map((name) => parseWordList(readFileSync(new URL(name, folder))).entries.slice(0, 12));
const setOf = async (entries: (typeof lists)[number]) =>
  (await makeSet(entries, { seed: 1, title: "Week 3" })).set;

let [shared, packed] = [0, 0];
for (const entries of lists) {
  const set = await setOf(entries);
  shared += encodeShareCode(set.games[0]!).length / lists.length;
  packed += encodeSetCode(set).length / lists.length;
}
console.log(
  `12 words, ${lists.length} lists: ${packed.toFixed(0)} characters, against ${shared.toFixed(0)}`,
);

const set = await setOf(lists.flat().slice(0, 40));
const code = encodeSetCode(set);
const mail = Array.from({ length: 35 }, (_, pupil) => {
  const run = new SetRun(set, { name: `Pupil ${pupil}`, startedAt: pupil });
  for (let skips = 0; skips < pupil; skips++) {
    const game = run.current?.playthrough;
    if (game?.kind === "tangle") game.play({ type: "skip" });
  }
  return `Here is my code.\n${encodeResultCode(run)}\n`;
}).join("\n");

function cpuTime(task: () => unknown): number {
  const times = Array.from({ length: 51 }, () => {
    const before = process.cpuUsage();
    task();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1_000;
  });
  return times.sort((a, b) => a - b)[25]!;
}

const opening = cpuTime(() => readSetCode(code));
const table = cpuTime(() => resultsCsv(tabulateResults(set, mail)));
console.log(`40 words: ${code.length} characters, opened in ${opening.toFixed(1)} ms`);
console.log(
  `35 pupils: table and CSV in ${table.toFixed(1)} ms, ${(table / opening).toFixed(1)} times that`,
);
if (packed / shared > MOST_LENGTH_RATIO || table / opening > MOST_TIME_RATIO) process.exitCode = 1;
