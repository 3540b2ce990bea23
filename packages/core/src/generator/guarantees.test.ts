import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { brokenGuarantees, fillerOf } from "../../test/generator-oracle.ts";
import { DIFFICULTIES } from "../difficulty.ts";
import { checkTangle } from "../tangle/check.ts";
import { type GenerateOptions, generateTangles } from "./index.ts";

const RUNS = { seed: 1, numRuns: 60 };
const TIMEOUT = { timeout: 120_000 };

const entriesOf = (words: string[]) => words.map((word, at) => ({ word, clue: `Clue ${at}` }));
const wordOf = (letters: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });

/** Makes one game, and checks that it holds every word and keeps every guarantee. */
function fairGame(words: string[], options: Partial<GenerateOptions> = {}) {
  const { puzzles, skipped } = generateTangles(entriesOf(words), {
    seed: 1,
    perGame: 50,
    ...options,
  });
  const puzzle = puzzles[0]!;
  expect(skipped).toEqual([]);
  expect(puzzle.rounds.map(({ answer }) => answer)).toEqual(words.map((w) => w.toUpperCase()));
  expect(checkTangle(puzzle)).toEqual([]);
  expect(brokenGuarantees(puzzle, options.rudeWords)).toEqual([]);
  return puzzle;
}

describe("any list", TIMEOUT, () => {
  // Few letters make second paths and rude words likely, so the guarantees are put to work.
  const cases = fc
    .constantFrom("a", "ab", "abc", "aábcd", "etaoins", "αβγδεά", "あいうかき")
    .chain((letters) =>
      fc.record({
        words: fc.uniqueArray(wordOf(letters, 2, 9), { minLength: 1, maxLength: 10 }),
        rudeWords: fc.array(wordOf(letters, 3, 5), { maxLength: 12 }),
        difficulty: fc.constantFrom(...DIFFICULTIES),
        seed: fc.nat(),
      }),
    );

  it("gives each answer one path and keeps rude words out @slow", () => {
    fc.assert(
      fc.property(cases, ({ words, ...options }) => void fairGame(words, options)),
      { ...RUNS, numRuns: 150 },
    );
  });

  /** Asks for a size and, if it is refused, for the size that is named, with another seed. */
  function expectSizeOrAdvice(words: string[], options: GenerateOptions & { seed: number }) {
    const settings = { ...options, perGame: 4 };
    try {
      generateTangles(entriesOf(words), settings);
    } catch (error) {
      const [, across, down] = /; (\d+)x(\d+) fits\.$/.exec((error as Error).message)!;
      settings.size = { width: Number(across), height: Number(down) };
      settings.seed++;
    }
    for (const puzzle of generateTangles(entriesOf(words), settings).puzzles) {
      expect({ width: puzzle.grid[0]!.length, height: puzzle.grid.length }).toEqual(settings.size);
      expect(brokenGuarantees(puzzle, options.rudeWords)).toEqual([]);
    }
  }

  it("gets exactly the size asked for, or is told one that fits with any seed @slow", () => {
    const side = fc.integer({ min: 1, max: 12 });
    fc.assert(
      fc.property(cases, side, side, ({ words, ...options }, width, height) =>
        expectSizeOrAdvice(words, { ...options, size: { width, height } }),
      ),
      RUNS,
    );
  });

  it("is told a size that fits with any seed, even where few layouts exist", () => {
    const size = { width: 2, height: 2 };
    for (let seed = 0; seed < 100; seed++) {
      expectSizeOrAdvice(["cat", "icecream", "level", "owl"], { seed, size });
    }
  });

  it("accounts for every entry, whatever its text", () => {
    const word = fc.oneof(wordOf("ab", 0, 3), fc.string({ unit: "grapheme", maxLength: 5 }));
    const entry = fc.record({ word, clue: fc.constantFrom("", "x") });
    fc.assert(
      fc.property(fc.array(entry, { maxLength: 20 }), fc.nat(), (list, seed) => {
        const entries = list.map((item, at) => ({ ...item, line: at + 1 }));
        const { puzzles, skipped } = generateTangles(entries, { seed, perGame: 5 });
        const placed = entries.filter(({ line }) => !skipped.some((item) => item.line === line));
        const hints = puzzles.flatMap(({ rounds }) => rounds.map(({ hint }) => hint));
        expect(hints.sort()).toEqual(placed.map(({ clue }) => clue).sort());
        expect(hints.length + skipped.length).toBe(entries.length);
        expect(puzzles.flatMap(checkTangle)).toEqual([]);
      }),
      RUNS,
    );
  });
});

describe("awkward lists", TIMEOUT, () => {
  it.each([
    ["palindromes", "level racecar noon kayak abba"],
    ["words inside words", "cart car art carton ton on cartons"],
    ["repeated letters", "mississippi banana assesses senselessness"],
    ["near twins", "aaaa aaab baaa"],
    ["one letter 64 times", "a".repeat(64)],
    ["a 64-letter answer", `${"thequickbrownfox".repeat(4)} river ocean`],
    ["kana", "さくら やま かわ ひらがな がっこう"],
  ])("places %s @slow", (_, words) => {
    for (const difficulty of DIFFICULTIES) fairGame(words.split(" "), { difficulty });
  });

  it("places 50 words that differ only in two letters", () => {
    fairGame(Array.from({ length: 50 }, (_, n) => (n + 64).toString(2)));
  });

  it("keeps the words apart when they will not negotiate @slow", () => {
    const words = Array.from({ length: 12 }, (_, n) => "a".repeat(64 - n));
    fairGame(words, { rudeWords: ["aaa"], size: { width: 48, height: 48 } });
  });
});

describe("filler", TIMEOUT, () => {
  const fillerLetters = (words: string[]) => {
    const puzzle = fairGame(words, { size: { width: 9, height: 9 } });
    return fillerOf(puzzle)
      .map(([column, row]) => puzzle.grid[row]![column])
      .join("");
  };

  it("comes from the list's own letters", () => {
    expect(fillerLetters(["θάλασσα", "ήλιος", "νερό"])).toMatch(/^[ΘΆΛΑΣΉΙΟΝΕΡΌ]+$/);
  });

  it.each([
    ["ωωω", /^\p{Script=Greek}+$/u],
    ["жжж", /^\p{Script=Cyrillic}+$/u],
    ["ののの", /^\p{Script=Hiragana}+$/u],
    ["777", /^\d+$/],
    ["★★★", /^\p{S}+$/u],
  ])("stays in the script of %s when its one letter will not do", (word, script) => {
    const letters = fillerLetters([word]);
    expect(letters).toMatch(script);
    expect(new Set(letters).size).toBeGreaterThan(1);
  });
});

describe("rude words", TIMEOUT, () => {
  const strip = (width: number) => ({ size: { width, height: 1 } });

  it("may be the author's own answer, or lie inside one", () => {
    fairGame(["darn"], { rudeWords: ["darn"], ...strip(4) });
    fairGame(["check"], { rudeWords: ["heck"], ...strip(5) });
  });

  it.each([
    ["backwards", "star", "rats"],
    ["under accents", "stâr", "rats"],
    ["without their accents", "star", "räts"],
  ])("count %s", (_, word, rude) => {
    expect(() => fairGame([word], { rudeWords: [rude], ...strip(4) })).toThrow(/do not fit/);
    fairGame([word], { rudeWords: [rude], difficulty: "easy" });
  });

  it("are read afresh when the list changes", () => {
    const rudeWords = ["drat", "ts"];
    fairGame(["star"], { rudeWords: ["drat"], ...strip(4) });
    expect(generateTangles(entriesOf(["star"]), { seed: 1, rudeWords, ...strip(4) })).toBeDefined();
    rudeWords[1] = "rats";
    expect(() => fairGame(["star"], { rudeWords, ...strip(4) })).toThrow(/do not fit/);
  });

  it("are refused when they leave no letter to fill a tile with", () => {
    const rudeWords = [..."abcdefghijklmnopqrstuvwxyz"].flatMap((c) => [`ab${c}`, `${c}ab`]);
    expect(() => fairGame(["ab"], { rudeWords })).toThrow(/rule out every letter/);
  });
});
