import { checkTangle } from "@wordtangle/core";
import { expect, test } from "vitest";
import { packs } from "../generated/themes.ts";
import { parseWordList } from "../index.ts";
import { givesAway } from "../words/gives-away.ts";
import { rudeWords } from "../words/index.ts";
import { THEMES, themedTangle } from "./index.ts";

const lists = packs.map((pack) => parseWordList(pack));
const entries = lists.flatMap((list) => list.entries);

test("there are at least 125 themes of at least 21 different answers", () => {
  expect(new Set(THEMES).size).toBeGreaterThanOrEqual(125);
  expect(lists.map(({ title }) => title)).toEqual(THEMES);
  for (const list of lists) {
    expect(list.skipped).toEqual([]);
    expect(list.entries.length).toBeGreaterThanOrEqual(21);
    expect(new Set(list.entries.map(({ word }) => word)).size).toBe(list.entries.length);
  }
});

test("answers are single words, and clues are short and tidy", () => {
  expect(entries.filter(({ text }) => !/^[a-z]{3,10}$/.test(text))).toEqual([]);
  expect(
    entries.filter(({ clue }) => clue.length > 60 || !/^[A-Z0-9"'_].*[^.\s]$/.test(clue)),
  ).toEqual([]);
});

test("no clue holds its answer or its stem", () => {
  expect(
    entries.filter(({ text, clue }) => clue.toLowerCase().includes(text) || givesAway(text, clue)),
  ).toEqual([]);
});

test("no clue stands twice", () => {
  const clues = entries.map(({ clue }) => clue.toLowerCase().replace(/\W/g, ""));
  expect(clues.filter((clue, at) => clues.indexOf(clue) !== at)).toEqual([]);
});

test("no answer or clue holds a rude word", () => {
  const rude = new Set(rudeWords());
  expect(
    entries.filter(({ text, clue }) =>
      `${text} ${clue}`
        .toLowerCase()
        .split(/\W+/)
        .some((word) => rude.has(word)),
    ),
  ).toEqual([]);
});

test("a themed game follows its seed, theme and budget", () => {
  const game = themedTangle({ seed: 1, theme: " SPRING", difficulty: "hard" });
  expect([game.title, game.rounds.length, game.undos, checkTangle(game)]).toEqual([
    "Spring",
    7,
    2,
    [],
  ]);
  expect(themedTangle({ seed: 2, undos: 9 })).toEqual({ ...themedTangle({ seed: 2 }), undos: 9 });
  expect(themedTangle({ seed: 3 })).not.toEqual(themedTangle({ seed: 2 }));
  expect(() => themedTangle({ seed: 1, theme: "sprung" })).toThrow(/no theme "sprung".*Spring/);
});
