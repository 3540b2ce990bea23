import { describe, expect, it } from "vitest";
import { measureDifficulty } from "../../test/generator-oracle.ts";
import type { Difficulty } from "../difficulty.ts";
import { InputError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { type Entry, type GenerateOptions, generateTangles } from "./index.ts";

const WORDS =
  "river ocean mountain forest desert island valley canyon glacier volcano meadow lagoon".split(
    " ",
  );
const LAND = WORDS.map((word) => ({ word, clue: `Not ${word}` }));
const TIMEOUT = { timeout: 120_000 };

const make = (entries: readonly Entry[], options: Partial<GenerateOptions> = {}) =>
  generateTangles(entries, { seed: 1, ...options });
const overSeeds = (options: Partial<GenerateOptions>, count = 20) =>
  Array.from({ length: count }, (_, seed) => make(LAND, { seed, ...options }).puzzles[0]!);
const sum = (values: number[]) => values.reduce((a, b) => a + b);
const cellsOf = (options: Partial<GenerateOptions>, count: number) =>
  sum(overSeeds(options, count).map(({ grid }) => grid.flat().length));

describe("puzzles", TIMEOUT, () => {
  it("keep the list's order and clues, with unlimited undos", () => {
    expect(make(LAND, { title: "Land" }).puzzles).toMatchObject([
      {
        kind: "tangle",
        title: "Land",
        undos: -1,
        rounds: LAND.map(({ word, clue }) => ({ answer: word.toUpperCase(), hint: clue })),
      },
    ]);
  });

  it("keep ß as one tile", () => {
    const [puzzle] = make([{ word: "Straße", clue: "" }]).puzzles;
    expect(puzzle!.rounds[0]!.answer).toBe("STRAẞE");
    expect(puzzle!.grid.flat()).toContain("ẞ");
  });

  it("repeat for a seed, whatever ran in between, and differ between seeds", () => {
    const first = make(LAND, { seed: 7 });
    expect(make(LAND, { seed: 8, rudeWords: ["darn"] })).not.toEqual(first);
    expect(make(LAND, { seed: "7" })).toEqual(first);
  });

  it("are near square and narrow enough for a phone", () => {
    for (const perGame of [1, 2, 3, 6, 12]) {
      for (const { grid } of make(LAND, { perGame }).puzzles) {
        expect(grid[0]!.length).toBeLessThanOrEqual(Math.min(grid.length, 12));
        expect(grid.length).toBeLessThanOrEqual(grid[0]!.length * 1.5);
      }
    }
  });

  it("seldom share a start tile", () => {
    const starts = overSeeds({}).map(
      ({ rounds }) => new Set(rounds.map(({ column, row }) => `${column},${row}`)).size,
    );
    expect(sum(starts) / starts.length).toBeGreaterThan(11);
  });

  it("spread out over a roomy grid", () => {
    for (const { rounds } of overSeeds({ size: { width: 20, height: 20 } }, 5)) {
      const quarters = new Set(rounds.map(({ column, row }) => `${column < 10} ${row < 10}`));
      expect(quarters.size).toBeGreaterThanOrEqual(3);
    }
  });

  it("are smaller at high effort", () => {
    expect(cellsOf({ effort: "high" }, 2)).toBeLessThan(cellsOf({}, 2));
  });

  it("have more bends and more false leads at each difficulty @slow", () => {
    const measure = (difficulty: Difficulty) => {
      const found = overSeeds({ difficulty }).map(measureDifficulty);
      return [sum(found.map(({ bends }) => bends)), sum(found.map(({ falseLeads }) => falseLeads))];
    };
    const [easy, medium, hard] = [measure("easy"), measure("medium"), measure("hard")];
    for (const figure of [0, 1]) {
      expect(medium[figure]).toBeGreaterThan(easy[figure]! * 1.1);
      expect(hard[figure]).toBeGreaterThan(medium[figure]! * 1.1);
    }
  });
});

describe("long lists", () => {
  const answersOf = (entries: Entry[], perGame: number) =>
    make(entries, { perGame }).puzzles.map(({ rounds }) => rounds.map((r) => r.answer).join(" "));
  const senses = (words: string) => words.split(" ").map((word, at) => ({ word, clue: `${at}` }));

  it("are split evenly and in order", () => {
    expect(answersOf(senses("ab cd ef gh ij kl mn"), 3)).toEqual(["AB CD EF", "GH IJ", "KL MN"]);
  });

  it("number their titles", () => {
    const titles = (options: Partial<GenerateOptions>) =>
      make(LAND, options).puzzles.map(({ title }) => title);
    expect(titles({ title: "Land", perGame: 6 })).toEqual(["Land (1 of 2)", "Land (2 of 2)"]);
    expect(titles({ perGame: 6 })).toEqual(["Game 1 of 2", "Game 2 of 2"]);
    expect(make(LAND).puzzles[0]).not.toHaveProperty("title");
  });

  it("report progress game by game", () => {
    const calls: string[] = [];
    make(LAND, { perGame: 4, onProgress: (done, total) => calls.push(`${done}/${total}`) });
    expect(calls).toEqual(["0/3", "1/3", "2/3", "3/3"]);
  });

  it.each([
    ["ab ab cd ef", ["AB CD", "AB EF"]],
    ["cd ef ab ab", ["CD AB", "EF AB"]],
    ["ab ab ab cd ef gh", ["AB EF", "AB CD", "AB GH"]],
    ["ab ab cd cd", ["AB CD", "AB CD"]],
    ["ab ab ab cd", ["AB", "AB CD"]],
  ])("keep a word's senses in different games where they can: %s", (words, games) => {
    expect(answersOf(senses(words), 2)).toEqual(games);
  });
});

describe("skipped entries", () => {
  const detailOf = (message: string) => ({
    code: expect.stringMatching(/^(answer|input)\./),
    values: expect.any(Object),
    message,
  });

  it.each([
    ["", "", "An answer needs at least 2 letters."],
    ["e\u0301", "", "An answer needs at least 2 letters."],
    ["a".repeat(65), "", "The answer has 65 letters; the limit is 64."],
    ["c#", "", "The character # cannot stand on a tile."],
    ["ab\u202e", "", "U+202E cannot stand on a tile."],
    ["ab", "🌊".repeat(1001), "The clue has 1001 characters; the limit is 1000."],
  ])("are named with their line and the reason: %#", (word, clue, reason) => {
    expect(make([{ word, clue, line: 4 }])).toEqual({
      puzzles: [],
      skipped: [{ line: 4, text: word, reason, detail: detailOf(reason) }],
    });
  });

  it("include exact repeats, which name the first, and a word that would come twice in a game", () => {
    const { skipped } = make([
      { word: "bank", clue: "Shore", line: 2 },
      { word: "bank", clue: "Vault" },
      { word: "BANK", clue: "Shore", line: 9 },
      { word: "bank", clue: "Vault" },
    ]);
    expect(skipped).toEqual(
      [
        { line: 9, text: "BANK", reason: "The word and its clue repeat line 2." },
        { line: null, text: "bank", reason: "The word and its clue repeat entry 2." },
        { line: null, text: "bank", reason: "The game already has this word, with another clue." },
      ].map((entry) => ({ ...entry, detail: detailOf(entry.reason) })),
    );
  });
});

describe("options", () => {
  it.each([
    [{ perGame: 51 }, /words in a game .* 1 to 50, not 51/],
    [{ perGame: 0 }, /words in a game/],
    [{ size: { width: 101, height: 5 } }, /width .* 1 to 100/],
    [{ size: { width: 5, height: 1.5 } }, /height/],
    [{ size: { width: 4, height: 4 } }, /^The words do not fit a 4x4 grid; \d+x\d+ fits\.$/],
    [{ title: "x".repeat(995), perGame: 6 }, /title has 1004 characters; the limit is 1000/],
  ])("are refused with the cause: %#", (options, message) => {
    expect(() => make(LAND, options)).toThrow(InputError);
    expect(() => make(LAND, options)).toThrow(message);
  });

  it("refuse a list past the limit", () => {
    const entries = new Array(LIMITS.listEntries + 1).fill(LAND[0]);
    expect(() => make(entries)).toThrow("the limit is 1000000");
  });
});
