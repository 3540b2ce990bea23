import { afterEach, expect, test, vi } from "vitest";
import {
  checkTangle,
  isConjunct,
  SeededRandom,
  shuffled,
  splitLetters,
  TanglePlaythrough,
  unicodeSplitters,
} from "../index.ts";
import { splitByTiles } from "./graphemes.ts";

afterEach(() => vi.unstubAllGlobals());

const KHMER = "ខ្មែរ";

test("each version of Unicode splits as it did", () => {
  const counts = (word: string) => unicodeSplitters().map((split) => split(word).length);
  expect(counts(KHMER)).toEqual([2, 3, 3]);
  expect(counts("नमस्ते")).toEqual([3, 3, 4]);
  expect(counts("")).toEqual([0, 0, 0]);
  expect(["ខ្មែ", "ខ្", KHMER, "ab"].map(isConjunct)).toEqual([true, true, false, false]);
});

test("without Intl.Segmenter, text splits as it does with it", () => {
  const letters = [
    "a",
    "q\u0308",
    "ß",
    "שָׁ",
    "بِ",
    "น้ำ",
    "กิ",
    "कि",
    "தி",
    "မ",
    "ာ",
    "한",
    "𠮷",
    "👍🏽",
    "👩‍👧",
    "🇧🇷",
    "❤️",
    "ｶﾞ",
  ];
  const random = new SeededRandom(1);
  const words = Array.from({ length: 200 }, () => shuffled(letters, random).slice(0, 6).join(""));
  const expected = words.map(splitLetters);
  vi.stubGlobal("Intl", {});
  expect(words.map(splitLetters)).toEqual(expected);
});

test("tiles give back the letters that they were cut as", () => {
  const syllables = ["ខ្", "មែ", "រ", "स्", "ते", "न"];
  const random = new SeededRandom(2);
  for (const split of unicodeSplitters()) {
    const words = Array.from({ length: 50 }, () =>
      shuffled(syllables, random).slice(0, 4).join(""),
    );
    const tiles = words.flatMap(split);
    expect(words.map((word) => splitByTiles(word, tiles))).toEqual(words.map(split));
  }
  expect(splitByTiles(KHMER, ["ខ្"])).toBeNull();
});

test.each([0, 2])("a Khmer game cut under rule %i is won on any runtime", (rule) => {
  const tiles = unicodeSplitters()[rule](KHMER);
  const rounds = [{ answer: KHMER, hint: "Khmer", column: 0, row: 0 }];
  const puzzle = { kind: "tangle", grid: [tiles], rounds, undos: -1 } as const;
  expect(checkTangle(puzzle)).toEqual([]);
  const game = new TanglePlaythrough(puzzle);
  game.play({ type: "word", word: KHMER });
  expect([game.getStatus(), game.getMoves().length]).toEqual(["won", tiles.length - 1]);
});
