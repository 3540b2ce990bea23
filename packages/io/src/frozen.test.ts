import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { player } from "../test/stores.ts";
import { decodeShareCode, importProgress, parseGameFile } from "./index.ts";

const frozen = (name: string) =>
  readFileSync(new URL(`../test/fixtures/frozen/${name}`, import.meta.url), "utf8");

const iberia = {
  kind: "tangle",
  title: "Iberia",
  grid: [[..."NIÑO"], [..."ASUL"]],
  rounds: [
    { answer: "NIÑO", hint: "Child, in Spanish", column: 0, row: 0 },
    { answer: "LUSA", hint: "Portuguese news agency", column: 3, row: 1 },
  ],
};

test("a version 1 game file opens whole", () => {
  expect(parseGameFile(frozen("game-v1.txt")).puzzle).toEqual({ ...iberia, undos: -1 });
});

test("version 1 share codes open whole", () => {
  expect(frozen("share-codes-v1.txt").trim().split("\n").map(decodeShareCode)).toEqual([
    { ...iberia, undos: 2 },
    {
      kind: "jumble",
      rules: "sort",
      solution: "tower",
      scrambled: "rotew",
      transformations: null,
      par: null,
      clue: "Tall building",
      anagrams: ["wrote"],
    },
  ]);
});

test("version 1 saves open whole", async () => {
  const { progress } = player();
  const text = frozen("export-v1.jsonl");
  expect(await importProgress(progress, text)).toEqual({ added: 6, known: 0, problems: [] });
  const saves = text
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => JSON.parse(line))
    .sort((a, b) => a.startedAt - b.startedAt);
  const games = await Promise.all(saves.map(({ id }) => progress.find(id)));
  expect(games.map((game) => game.playthrough.getView())).toMatchObject([
    { status: "won", undosUsed: 1, hintsUsed: 2, undos: { S: 1 } },
    { status: "lost", loss: "out-of-undos" },
    {
      status: "playing",
      guess: "NIÑ_",
      undos: { I: 2 },
      hint: { kind: "next", direction: "east" },
    },
    { status: "won", attempts: 4, par: 2, hintsUsed: 2, clue: "Home" },
    { status: "lost", rules: "sort", letters: [..."eortw"] },
    { status: "playing", hint: { kind: "letter" } },
  ]);
  expect(games[5].record).toMatchObject({ daily: "2026-12-25", startedOn: "2026-12-25" });
});
