import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scripted } from "../../test/games.ts";
import {
  Challenge,
  formatStep,
  Jumble,
  type Puzzle,
  parseStep,
  requireAnagrams,
  SeededRandom,
} from "../index.ts";

function puzzleWith(word: string, contents = word, Kind = Jumble): Puzzle {
  const puzzle = new Kind({ getRandomWord: () => word }, scripted());
  puzzle.generatePuzzle(24, 0);
  puzzle.arrange([...contents]);
  return puzzle;
}

function after(word: string, i: number, j: number, code: number, Kind = Jumble): string {
  const puzzle = puzzleWith(word, word, Kind);
  puzzle.cellsSelected(i, j, code);
  return puzzle.getContents().join("");
}

describe("operations", () => {
  test("swap trades two letters", () => {
    expect([after("ohues", 1, 3, 0), after("ohues", 3, 1, 0)]).toEqual(["oeuhs", "oeuhs"]);
  });

  test("move lands a letter at j, and those between close the gap", () => {
    expect([after("oeuhs", 1, 4, 1), after("oeuhs", 3, 0, 1)]).toEqual(["ouhse", "hoeus"]);
  });

  test("bump rotates the whole word until the letter at i is at j", () => {
    expect([after("ouhse", 1, 4, 2), after("ouhse", 4, 1, 2)]).toEqual(["hseou", "seouh"]);
  });

  test("sort replaces bump in a Challenge: ascending if i < j, otherwise descending", () => {
    expect(after("musicality", 1, 8, 2, Challenge)).toBe("maciilstuy");
    expect(after("musicality", 3, 0, 2, Challenge)).toBe("usmicality");
  });

  test("with i = j the word stays as it is, and the attempt counts", () => {
    const puzzles = [puzzleWith("house"), puzzleWith("house", "house", Challenge)];
    for (const puzzle of puzzles) {
      for (const code of [0, 1, 2]) puzzle.cellsSelected(2, 2, code);
      expect([puzzle.getContents().join(""), puzzle.getAttempts()]).toEqual(["house", 3]);
    }
  });

  test.each([
    [-1, 0, 0],
    [0, 5, 0],
    [0, 1, 3],
    [0, 1, -1],
    [0.5, 1, 0],
  ])("(%d, %d) with code %d throws and counts nothing", (i, j, code) => {
    const puzzle = puzzleWith("house");
    expect(() => puzzle.cellsSelected(i, j, code)).toThrow(/whole number from 0/);
    expect([puzzle.getContents().join(""), puzzle.getAttempts()]).toEqual(["house", 0]);
  });

  test("every operation keeps the same letters", () => {
    const moves = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(2)));
    fc.assert(
      fc.property(
        fc.stringMatching(/^[abcñж]{1,24}$/),
        fc.constantFrom(Jumble, Challenge),
        moves,
        (word, Kind, list) => {
          const puzzle = puzzleWith(word, word, Kind);
          for (const [i, j, code] of list)
            puzzle.cellsSelected(i % word.length, j % word.length, code);
          expect(puzzle.getContents().sort()).toEqual([...word].sort());
          expect(puzzle.getAttempts()).toBe(list.length);
        },
      ),
      { seed: 1 },
    );
  });

  test("a step reads back as it is written", () => {
    expect(parseStep(formatStep({ op: "bump", i: 1, j: 14 }))).toEqual({ op: "bump", i: 1, j: 14 });
    expect(parseStep("Swap(1, 3)")).toEqual({ op: "swap", i: 1, j: 3 });
    expect(["swap 1", "swap 1 2 3", "flip 1 2", "swap 1.5 2"].map(parseStep)).toEqual([
      null,
      null,
      null,
      null,
    ]);
  });
});

describe("generation", () => {
  test("draws the code, then i, then j, for each transformation", () => {
    const asked: number[] = [];
    const random = scripted(0, 0, 1, 1, 4, 2, 2, 0, 1, 0, 3, 3);
    const puzzle = new Jumble({ getRandomWord: (max) => (asked.push(max) ? "house" : "") }, random);
    puzzle.generatePuzzle(6, 4);
    // house, ohuse, oheus, soheu, and then a swap of a letter with itself.
    expect(puzzle.getContents().join("")).toBe("soheu");
    expect(asked).toEqual([6]);
    expect(random.ranges).toEqual([3, 5, 5, 3, 5, 5, 3, 5, 5, 3, 5, 5]);
    expect([
      puzzle.getAttempts(),
      puzzle.getNumOfInitTransformations(),
      puzzle.getSolutionLength(),
    ]).toEqual([0, 4, 5]);
  });

  test("resets all state, and 0 transformations leave the word unchanged", () => {
    const puzzle = new Jumble({ getRandomWord: () => "house" }, new SeededRandom(1));
    puzzle.generatePuzzle(5, 9);
    puzzle.cellsSelected(0, 1, 0);
    puzzle.generatePuzzle(5, 0);
    expect([
      puzzle.isSolutionCorrect(),
      puzzle.getAttempts(),
      puzzle.getNumOfInitTransformations(),
    ]).toEqual([true, 0, 0]);
  });

  test("refuses more than 24 letters or 1,000 transformations", () => {
    const puzzle = new Jumble({ getRandomWord: () => "house" }, new SeededRandom(1));
    puzzle.generatePuzzle(24, 1000);
    expect(() => puzzle.generatePuzzle(25, 1)).toThrow("from 1 to 24");
    expect(() => puzzle.generatePuzzle(5, 1001)).toThrow("from 0 to 1000");
  });
});

test("a whole game turns ohues into house in 5 attempts", () => {
  const puzzle = puzzleWith("house", "ohues");
  const seen = [
    [1, 3, 0],
    [1, 4, 1],
    [1, 4, 2],
    [1, 3, 0],
    [2, 4, 0],
  ].map(([i, j, code]) => {
    expect(puzzle.isSolutionCorrect()).toBe(false);
    puzzle.cellsSelected(i, j, code);
    return puzzle.getContents().join("");
  });
  expect(seen).toEqual(["oeuhs", "ouhse", "hseou", "hoesu", "house"]);
  expect([puzzle.isSolutionCorrect(), puzzle.getAttempts()]).toEqual([true, 5]);
});

test("equal letters are interchangeable", () => {
  const puzzle = puzzleWith("level");
  puzzle.cellsSelected(1, 3, 0);
  expect(puzzle.isSolutionCorrect()).toBe(true);
});

test("callers cannot alter the puzzle through its arrays, nor give it other letters", () => {
  const puzzle = puzzleWith("house", "ohues");
  puzzle.getContents().fill("x");
  puzzle.getSolution().fill("x");
  expect(() => puzzle.arrange([..."mouse"])).toThrow("does not have the letters");
  expect([puzzle.getContents().join(""), puzzle.getSolution().join("")]).toEqual([
    "ohues",
    "house",
  ]);
});

test.each([
  ["loop", "poll", '"loop" has an extra o, and "poll" has an extra l.'],
  ["cat", "cats", 'not anagrams: "cats" has an extra s.'],
  ["", "", "at least one letter"],
  ["a b", "b a", '" " cannot be a letter'],
  ["a".repeat(25), "a".repeat(25), "limit is 24"],
])("%j and %j make no Jumble", (scrambled, solution, message) => {
  expect(() => requireAnagrams(scrambled, solution)).toThrow(message);
});
