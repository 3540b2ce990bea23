import {
  arrangeTangle,
  DIFFICULTIES,
  findGridFlaws,
  generateTangles,
  generateThread,
  SeededRandom,
  shuffled,
  sketchOf,
  type TanglePuzzle,
} from "@wordtangle/core";
import { maskStrong, plainLetter, STRONG_WORDS } from "@wordtangle/core/internal";
import { expect, test } from "vitest";
import { showsRudeWord, strongWordsOn } from "../../scripts/rude-grids.ts";
import { layOut } from "../themes/lay-out.ts";
import { answerWords, rudeWords } from "./index.ts";

const entriesOf = (words: readonly string[]) => words.map((word) => ({ word, clue: word }));
const strongOn = ({ grid, rounds }: TanglePuzzle) =>
  strongWordsOn(
    grid,
    rounds.map(({ answer }) => answer),
  );

/** Words of these few letters spell strong ones by chance more often than not. */
const PRONE = answerWords().filter((word) => /^[acdeimnoprst]{4,8}$/.test(word));
const listOf = (seed: number, words: number) =>
  entriesOf(shuffled(PRONE, new SeededRandom(seed)).slice(0, words));

test("every strong word is a rude word, and no everyday word is masked", () => {
  const rude = new Set(rudeWords().map((word) => plainLetter(word).toUpperCase()));
  expect(STRONG_WORDS.filter((word) => !rude.has(word))).toEqual([]);
  expect(answerWords().filter((word) => maskStrong(word) !== word)).toEqual([]);
});

test("no generated grid holds a strong word, even with no list given", () => {
  for (let seed = 0; seed < 30; seed++) {
    const size = seed % 5 === 0 ? { width: 9, height: 9 } : undefined;
    const options = { seed, size, difficulty: DIFFICULTIES[seed % 3] };
    const [puzzle] = generateTangles(listOf(seed, 12), options).puzzles;
    const cramped = { ...sketchOf(puzzle!), width: 7, height: 7 };
    expect(strongOn(puzzle!)).toEqual([]);
    expect(strongOn(arrangeTangle(puzzle!, cramped, { seed })!.puzzle)).toEqual([]);
  }
  for (let seed = 0; seed < 10; seed++) {
    const { puzzle } = generateThread(listOf(seed, 6), { thread: "bulk", seed });
    const answers = puzzle.words.map(({ answer }) => answer);
    expect(strongWordsOn(puzzle.grid, answers)).toEqual([]);
  }
});

test("one that winds across a hand-made grid's answers is flagged, and then arranged away", () => {
  const puzzle: TanglePuzzle = {
    kind: "tangle",
    grid: [[..."ASH"], [..."OTI"]],
    rounds: [
      { answer: "ASH", hint: "", column: 0, row: 0 },
      { answer: "ITO", hint: "", column: 2, row: 1 },
    ],
    undos: -1,
  };
  expect(strongOn(puzzle)).toEqual(["SHIT"]);
  expect(findGridFlaws(puzzle)).toMatchObject([{ flaw: "rude-tile", cells: { length: 4 } }]);
  expect(strongOn(arrangeTangle(puzzle, sketchOf(puzzle), { seed: 1 })!.puzzle)).toEqual([]);
});

test("a rude stretch of an answer bends, even where paths like to run straight", () => {
  const entries = entriesOf(["password", "grape", "button", "title"]);
  for (let seed = 0; seed < 10; seed++) {
    expect(showsRudeWord(layOut(entries, { seed, difficulty: "easy" }).grid)).toBe(false);
  }
});
