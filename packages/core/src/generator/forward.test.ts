import fc from "fast-check";
import { expect, it } from "vitest";
import { brokenGuarantees } from "../../test/generator-oracle.ts";
import { DIFFICULTIES } from "../difficulty.ts";
import { directionBetween } from "../grid/grid.ts";
import { checkTangle } from "../tangle/check.ts";
import { type TanglePuzzle, traceAnswers } from "../tangle/tangle-puzzle.ts";
import { arrangeTangle, type GenerateOptions, generateTangles, sketchOf } from "./index.ts";

const gameOf = (words: string[], options: Partial<GenerateOptions> = {}): TanglePuzzle =>
  generateTangles(
    words.map((word) => ({ word, clue: "A clue" })),
    { seed: 1, paths: "forward", ...options },
  ).puzzles[0]!;

function waysIn(puzzle: TanglePuzzle): unknown[] {
  const ways = traceAnswers(puzzle).flatMap(({ path }) =>
    path!.slice(1).map((cell, at) => directionBetween(path![at]!, cell)),
  );
  return [...new Set(ways)].sort();
}

const PETS = ["rabbit", "hamster", "kitten", "parrot", "goldfish"];

it("runs forward paths only the way that the words are read, or down", () => {
  expect(waysIn(gameOf(PETS))).toEqual(["east", "south"]);
  expect(waysIn(gameOf(["חתול", "ארנב", "ציפור", "כלב"]))).toEqual(["south", "west"]);
  expect(waysIn(gameOf(PETS, { paths: "any" }))).toHaveLength(4);
});

it("keeps every guarantee with forward paths, however alike the words @slow", () => {
  const cases = fc.constantFrom("a", "ab", "aábcd", "etaoins", "ב", "אבג").chain((letters) => {
    const word = (minLength: number, maxLength: number) =>
      fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });
    return fc.record({
      words: fc.uniqueArray(word(2, 10), { minLength: 1, maxLength: 6 }),
      rudeWords: fc.array(word(3, 5), { maxLength: 12 }),
      difficulty: fc.constantFrom(...DIFFICULTIES),
      seed: fc.nat(),
    });
  });
  const holds = fc.property(cases, ({ words, ...options }) => {
    const puzzle = gameOf(words, options);
    expect(checkTangle(puzzle)).toEqual([]);
    expect(brokenGuarantees(puzzle, options.rudeWords)).toEqual([]);
    const across = /[אבג]/.test(words[0]!) ? "west" : "east";
    expect([across, "south"]).toEqual(expect.arrayContaining(waysIn(puzzle)));
  });
  fc.assert(holds, { seed: 1, numRuns: 80 });
}, 60_000);

it("names a size that fits when a word cannot run forward in the one chosen", () => {
  const size = { width: 4, height: 4 };
  expect(gameOf(["goldfish"], { size, paths: "any" }).grid).toHaveLength(4);
  expect(() => gameOf(["goldfish"], { size })).toThrow("4x5 fits");
});

it("turns the paths that an author has not pinned forward", () => {
  const puzzle = gameOf(PETS, { paths: "any" });
  const arranged = arrangeTangle(puzzle, sketchOf(puzzle), { seed: 1, paths: "forward" })!;
  expect(waysIn(arranged.puzzle)).toEqual(["east", "south"]);
});
