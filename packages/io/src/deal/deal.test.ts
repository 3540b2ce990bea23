import { expect, test } from "vitest";
import { answerWords, rudeWords } from "../words/index.ts";
import { freshJumble } from "./index.ts";

test.each([
  ["easy", 2],
  ["medium", 3],
  ["hard", 4],
] as const)("%s has a word of its tier and a par of %d", (difficulty, par) => {
  const puzzle = freshJumble({ seed: 1, difficulty });
  expect(answerWords(difficulty)).toContain(puzzle.solution);
  expect(puzzle.par).toBe(par);
});

test("a custom game follows its seed and its two numbers", () => {
  const options = { seed: 1, maxLetters: 4, transformations: 5, rules: "sort" } as const;
  expect(freshJumble(options)).toEqual(freshJumble(options));
  expect(freshJumble(options)).toMatchObject({
    rules: "sort",
    transformations: 5,
    solution: expect.stringMatching(/^.{3,4}$/),
  });
});

test("given words are drawn from, and real anagrams are still known", () => {
  const words = ["decimal"];
  expect(freshJumble({ seed: 1, words, maxLetters: 7, transformations: 2 }).anagrams).toContain(
    "medical",
  );
  expect(freshJumble({ seed: 1, words, difficulty: "medium" }).solution).toBe("decimal");
});

test("a scramble never spells a rude word", () => {
  const scrambles = Array.from(
    { length: 60 },
    (_, seed) =>
      freshJumble({ seed, words: ["this"], maxLetters: 4, transformations: 3 }).scrambled,
  );
  expect(new Set(scrambles).size).toBeGreaterThan(15);
  expect(scrambles.filter((scramble) => rudeWords().includes(scramble))).toEqual([]);
});
