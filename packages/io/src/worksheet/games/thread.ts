import {
  answerLetters,
  checkThread,
  generateThread,
  InputError,
  solveThread,
  type ThreadPuzzle,
  tileLetters,
} from "@wordtangle/core";
import { rudeWords } from "../../words/rude-words.ts";
import { type Block, paragraph, space, stack } from "../layout/block.ts";
import { type Frame, spelled, type Word, withLengths } from "../layout/frame.ts";
import { instruction } from "../layout/heading.ts";
import { keyBlocks } from "../layout/key.ts";
import { addGridTask } from "../layout/sheet.ts";
import type { Exercise, PaperGame } from "./exercise.ts";
import { firstError, gridPicture, turned } from "./grids.ts";

export const THREAD_ON_PAPER: PaperGame<"thread"> = {
  fault: (puzzle) => firstError(checkThread(puzzle)),
  title: ({ title = "" }) => title,
  words: wordsOf,
  board: { grid: ({ grid }) => grid, exercise, vary },
};

const WRITE_IN = { above: 10, height: 36, inset: 12 };

function wordsOf({ grid, words }: ThreadPuzzle): Word[] {
  return words.map(({ answer, ...word }) => ({ ...word, letters: answerLetters(answer, grid) }));
}

function exercise(puzzle: ThreadPuzzle): Exercise {
  const grid = tileLetters(puzzle.grid);
  const board = { grid, starts: [] };
  const words = wordsOf(puzzle);
  return {
    signature: JSON.stringify(grid),
    instruction: (frame) => instruction(frame, frame.locale.say("threadInstruction")),
    addTask: (booklet, wordBank) =>
      addGridTask(booklet, { ...board, words, wordBank, after: [writeIn(booklet.frame)] }),
    key(frame, room) {
      const { type, locale, width } = frame;
      const paths = solveThread(puzzle);
      const hidden = { letters: answerLetters(puzzle.thread, grid), written: puzzle.threadWritten };
      const answers = spelled(frame, [...words, { ...hidden, clue: "" }]);
      const thread = answers.at(-1)!;
      const entries = words.map((word, at) => ({
        heading: withLengths(`${at + 1}.\u00a0${answers[at]}`, word),
        path: paths.words[at]!,
        caption: word.link,
      }));
      entries.push({ heading: thread, path: paths.thread, caption: locale.say("thread") });
      const told = type.wrap(
        locale.say("threadIs", { word: thread }),
        { size: 14, bold: true },
        width,
      );
      const lead = stack([space(10), ...paragraph(told, width)]);
      const placed = entries.map((entry) => ({ ...entry, start: entry.path[0]! }));
      return [lead, ...keyBlocks(frame, grid, placed, room - lead.height)].map((row) => [row]);
    },
    picture: (frame) => gridPicture(frame, board),
  };
}

/** A line to write the thread on. Boxes would give its length away. */
function writeIn({ type, locale, width }: Frame): Block {
  const { above, height, inset } = WRITE_IN;
  const label = type.line(locale.say("thread"), { size: 11, bold: true });
  const start = label.width + 2 * inset;
  return {
    height: above + height,
    draw(canvas, [x, y]) {
      canvas.box([x, y + above], [width, height], 6, { stroke: 0, weight: 1.2 });
      canvas.text(label, [x + inset, y + above + height / 2]);
      canvas.rule([x + start, y + above + height - 9], width - start - inset, 0.45, 0.5);
    },
  };
}

/** The clues keep their order, which runs from the most oblique link to the most telling. */
function vary(puzzle: ThreadPuzzle, seed: string): ThreadPuzzle {
  const { words, thread, language } = puzzle;
  const entries = words.map(({ answer, clue, lengths }) => ({ word: answer, clue, lengths }));
  try {
    const made = generateThread(entries, { thread, seed, language, rudeWords: rudeWords() });
    if (made.skipped.length === 0) return { ...puzzle, grid: made.puzzle.grid };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  // The generator cannot lay everything that an author can by hand.
  return { ...puzzle, grid: turned(puzzle.grid, seed).grid };
}
