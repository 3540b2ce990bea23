import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type GameSet, SetRun, setWords, type WordOutcome } from "@wordtangle/core";
import { makeSet } from "@wordtangle/io/make";
import { encodeResultCode, encodeSetCode, readSetCode } from "@wordtangle/io/sets";
import { expect, test } from "vitest";
import { sandbox } from "./run.ts";

const WORDS = [
  { answer: "gallina", clue: "hen" },
  { answer: "cerdo", clue: "pig" },
  { answer: "vaca", clue: "cow" },
];

/** The code of a pupil whose every word ended alike. */
function codeOf(set: GameSet, name: string, outcome: WordOutcome, startedAt: number): string {
  const games = set.games.map((_, at) => ({
    outcomes: setWords(set).flatMap(({ game }) => (game === at ? [outcome] : [])),
  }));
  return encodeResultCode(new SetRun(set, { name, startedAt, games }));
}

test("two Sams each have a row, and missed Jumbles come back as Jumbles", async () => {
  const { set } = await makeSet(WORDS, { as: "jumble", seed: 1 });
  const chat = `${codeOf(set, "Sam", "hinted", 1)}\n${codeOf(set, "Sam", "missed", 2)}\n`;
  const { run, json, folder } = sandbox();
  const args = ["results", "--set", `https://example.org/#/s/${encodeSetCode(set)}.`];
  const prose = "Read chapter1-b.\n".repeat(20_001);
  expect(run([...args, "--csv", "marks.csv"], prose + chat).stdout).toMatch(/^Sam \(2\) +0\/3/m);
  expect(readFileSync(join(folder, "marks.csv"), "utf8").split("\r\n").slice(1, 3)).toEqual([
    "Sam,0,3,hinted,hinted,hinted,3,games",
    "Sam (2),0,3,missed,missed,missed,0,games",
  ]);
  const [{ missedSet }] = json([...args, "--missed"], codeOf(set, "Bo", "missed", 1));
  expect(readSetCode(missedSet.code).games.map(({ kind }) => kind)).toEqual(
    Array(3).fill("jumble"),
  );
});

test("a clue made up for a missed hidden word is shown to the teacher", async () => {
  const { set } = await makeSet(WORDS, { as: "thread", thread: "granja", language: "es", seed: 1 });
  const args = ["results", "--set", encodeSetCode(set), "--missed"];
  const { stderr } = sandbox().run(args, codeOf(set, "Bo", "missed", 1));
  expect(stderr).toMatch(/^GRANJA had no clue, so it was given this one: Unscramble: \w{6}\n$/);
});

test("a file and a pipe have one limit, and neither is cut short in silence @slow", async () => {
  const { set } = await makeSet(WORDS, { as: "jumble", seed: 1 });
  const text = codeOf(set, "Bo", "found", 1).padStart(20_000_001);
  const { run } = sandbox({ "chat.txt": text });
  const args = ["results", "--set", encodeSetCode(set)];
  for (const { stderr } of [run([...args, "chat.txt"]), run(args, text)]) {
    expect(stderr).toContain("at most 20 million characters");
  }
  expect(run(args, text.slice(1)).stdout).toMatch(/^Bo +3\/3/m);
});
