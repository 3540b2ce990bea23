import {
  checkTangle,
  generateTangles,
  LIMITS,
  SeededRandom,
  shuffled,
  type TanglePuzzle,
  traceAnswers,
} from "@wordtangle/core";
import { wordsOf } from "@wordtangle/core/internal";
import { rudeWords } from "../../words/rude-words.ts";
import { spelled, withLengths } from "../layout/frame.ts";
import { instructionWithExample } from "../layout/heading.ts";
import { keyBlocks } from "../layout/key.ts";
import { addGridTask } from "../layout/sheet.ts";
import type { Exercise, PaperGame, Paths } from "./exercise.ts";
import { firstError, gridPicture, turned } from "./grids.ts";

export const TANGLE_ON_PAPER: PaperGame<"tangle"> = {
  fault: (puzzle) => firstError(checkTangle(puzzle)),
  title: ({ title = "" }) => title,
  words: wordsOf,
  board: { grid: ({ grid }) => grid, exercise, vary },
};

function exercise(puzzle: TanglePuzzle): Exercise {
  const { grid, rounds: starts } = puzzle;
  const words = wordsOf(puzzle);
  return {
    signature: JSON.stringify(grid),
    instruction: (frame) => instructionWithExample(frame, frame.locale.say("tangleInstruction")),
    addTask: (booklet, wordBank) =>
      addGridTask(booklet, { grid, starts, words, wordBank, after: [] }),
    key(frame, room) {
      const answers = spelled(frame, words);
      const entries = traceAnswers(puzzle).map(({ path }, at) => ({
        heading: withLengths(`${at + 1}.\u00a0${answers[at]}`, words[at]!),
        start: starts[at]!,
        path,
      }));
      return keyBlocks(frame, grid, entries, room).map((row) => [row]);
    },
    picture: (frame) => gridPicture(frame, { grid, starts }),
  };
}

/** The clues change order too, so that a neighbour's third answer is no help. */
function vary(puzzle: TanglePuzzle, seed: string, paths: Paths): TanglePuzzle {
  const rounds = shuffled(puzzle.rounds, new SeededRandom(seed));
  if (rounds.length <= LIMITS.generatedWords) {
    const entries = rounds.map(({ answer, hint, lengths, written }) => ({
      word: answer,
      clue: hint,
      lengths,
      written,
    }));
    const { language } = puzzle;
    const options = { seed, language, paths, perGame: rounds.length, rudeWords: rudeWords() };
    const [made] = generateTangles(entries, options).puzzles;
    if (made?.rounds.length === rounds.length) {
      return { ...puzzle, grid: made.grid, rounds: made.rounds };
    }
  }
  // A hand-made game may hold what the generator leaves out, such as a repeated or one-letter word.
  if (paths === "forward") return { ...puzzle, rounds };
  const { grid, moved } = turned(puzzle.grid, seed);
  return { ...puzzle, grid, rounds: rounds.map((round) => ({ ...round, ...moved(round) })) };
}
