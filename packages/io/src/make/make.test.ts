import { checkTangle } from "@wordtangle/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { listFixture } from "../../test/word-lists.ts";
import { clueSenses } from "../clues/senses.ts";
import { parseWordList } from "../word-list/index.ts";
import { rudeWords } from "../words/index.ts";
import { makeGames } from "./index.ts";
import { scrambledClue } from "./scramble.ts";
import { suggestClues } from "./suggest-clues.ts";

const entriesOf = (...lines: string[]) => parseWordList(lines.join("\n")).entries;
const cluesOf = async (...lines: string[]) =>
  (await suggestClues(entriesOf(...lines), 1)).map(({ clue }) => clue);
const suggestClue = async (word: string) => (await clueSenses(word))[0]!.clue;
const SCRAMBLED = /^Unscramble: /;

describe("suggestClues", () => {
  it("defines English words, marks them, and leaves the author's clues alone", async () => {
    expect(await suggestClues(entriesOf("otter", "badger - Digs a sett"), 1)).toEqual([
      { line: 1, text: "otter", word: "OTTER", clue: await suggestClue("otter"), suggested: true },
      { line: 2, text: "badger", word: "BADGER", clue: "Digs a sett" },
    ]);
  });

  it("scrambles a word that has no definition", async () => {
    const [otter, made] = await cluesOf("otter", "zorblax");
    expect(otter).not.toMatch(SCRAMBLED);
    expect(made).toMatch(/^Unscramble: [ZORBLAX]{7}$/);
  });

  it("looks a phrase up as its words, and a word without its aside", async () => {
    const [phrase, joined, aside] = await cluesOf(
      "immune system",
      "ImmuneSystem",
      "otter (animal)",
    );
    expect(phrase).toBe(await suggestClue("immune system"));
    expect(joined).toBe(phrase);
    expect(aside).toBe(await suggestClue("otter"));
  });

  it.each([
    ["once", "pan", "red", "perro", "queso"],
    ["once", "pan", "red", "niño"],
    ["chat", "pain", "main", "coin", "maison", "chien", "oiseau"],
    ["Gift", "Kind", "Hund - dog", "Katze - cat"],
  ])("gives %s and its fellows no English definitions", async (...lines) => {
    const clued = await suggestClues(entriesOf(...lines), 1);
    for (const { clue } of clued.slice(0, 2)) expect(clue).toMatch(SCRAMBLED);
  });

  it("does not take a list with many names for another language", async () => {
    const [, , , lantern] = await cluesOf("Zorbu", "Quelna", "Vrisht", "lantern", "feast", "gift");
    expect(lantern).toBe(await suggestClue("lantern"));
  });

  it("follows the title and the language that the games are made with", async () => {
    const clue = async (options: object) =>
      (await makeGames(["mouse"], { seed: 1, ...options })).suggested[0]!.clue;
    expect(await clue({ title: "Computers", language: "en-GB" })).toMatch(/clicking/);
    expect(await clue({ language: "fr" })).toMatch(SCRAMBLED);
  });

  it("tells apart two words that share a clue", async () => {
    const [sofa, couch] = await cluesOf("sofa", "couch");
    expect(couch).toBe(`${sofa} (starts with C)`);
  });

  it("changes nothing in a list that has all its clues", async () => {
    const entries = entriesOf("otter - Swims", "badger - Digs");
    expect(await suggestClues(entries, 1)).toEqual(entries);
  });

  it("scrambles the same way for the same seed", async () => {
    const scramble = async (seed: number) =>
      (await suggestClues(entriesOf("θάλασσα"), seed))[0]!.clue;
    expect(await scramble(1)).toBe(await scramble(1));
    expect(await scramble(1)).not.toBe(await scramble(2));
  });
});

describe("scrambledClue", () => {
  it("gives another script's letters apart, with no English", () => {
    expect(scrambledClue("أَسَد", 1).split(" ").sort()).toEqual(["أَ", "د", "سَ"]);
  });

  it("has the word's letters, and never in their order", () => {
    const word = fc.stringMatching(/^[AÑЙ]{0,4}XY$/);
    fc.assert(
      fc.property(word, fc.integer(), (answer, seed) => {
        const mixed = scrambledClue(answer, seed).replace(SCRAMBLED, "");
        expect(mixed).not.toBe(answer);
        expect([...mixed].sort()).toEqual([...answer].sort());
      }),
      { seed: 1 },
    );
  });

  it("spells nothing rude", () => {
    const clues = Array.from({ length: 200 }, (_, seed) => scrambledClue("THIS", seed));
    const spelt = clues.map((clue) => clue.replace(SCRAMBLED, "").toLowerCase());
    expect(spelt.filter((word) => rudeWords().includes(word))).toEqual([]);
  });

  it("describes a word whose letters have only one order", () => {
    expect(scrambledClue("MMM", 1)).toBe("Nothing but the letter M");
  });
});

describe("makeGames", () => {
  it("makes sound games, and tells which clues were suggested", async () => {
    const { entries } = parseWordList(listFixture("typed.txt"));
    const { puzzles, placed, skipped, suggested } = await makeGames(entries, {
      seed: 1,
      perGame: 3,
    });
    expect(puzzles.map((puzzle) => checkTangle(puzzle))).toEqual([[], []]);
    expect(placed).toEqual(entries.map(({ word }) => word));
    expect(skipped).toEqual([]);
    expect(suggested).toMatchObject([{ word: "SIEVE", clue: puzzles[1]!.rounds[0]!.hint }]);
  });

  it("skips a repeat even when its clue is a scramble, and lists no skipped suggestion", async () => {
    const { placed, skipped, suggested } = await makeGames(entriesOf("zorblax", "x", "zorblax"), {
      seed: 1,
    });
    expect(placed).toEqual(["ZORBLAX"]);
    expect(skipped.map(({ line }) => line)).toEqual([2, 3]);
    expect(suggested.map(({ line }) => line)).toEqual([1]);
  });
});
