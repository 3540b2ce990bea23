import { checkCaption, checkLanguage } from "../checks.ts";
import { type Cell, type Grid, letterAt, sameCell } from "../grid/grid.ts";
import { checkLengths } from "../letters/language.ts";
import { checkWritten } from "../letters/written-tiles.ts";
import { type Message, message } from "../messages.ts";
import { checkAnswerLength, checkGrid, type Fault } from "../tangle/check.ts";
import { answerLetters } from "../tangle/tangle-puzzle.ts";
import { findSpellings, noPath, pathOf, tileCells } from "./spelling.ts";
import {
  requireThread,
  THREAD_WORDS,
  type ThreadPuzzle,
  type ThreadWord,
} from "./thread-puzzle.ts";

/**
 * Everything that keeps a Thread from being fair, limits included. A fault's `round` is its word's
 * place in `words`; the thread comes after the last.
 */
export function checkThread(puzzle: ThreadPuzzle): Fault[] {
  requireThread(puzzle);
  const { grid, words, thread, threadWritten, language, title = "" } = puzzle;
  const whole =
    checkGrid(grid) ??
    checkWordCount(words.length) ??
    checkLanguage(language) ??
    checkCaption("title", title);
  if (whole) return [{ severity: "error", ...whole }];
  const all = [...words, { answer: thread, clue: "", written: threadWritten }];
  const faults = all.flatMap((word, round): Fault[] => {
    const found = checkText(grid, word) ?? checkRepeat(all, round) ?? checkPaths(grid, word.answer);
    return found ? [{ severity: "error", ...found, round }] : [];
  });
  const spare = faults.length === 0 && checkSpareTiles(puzzle);
  return spare ? [{ severity: "error", ...spare }] : faults;
}

/** The path of each clued word, and of the thread. Throws an `InputError` if one has none. */
export function solveThread(puzzle: ThreadPuzzle): {
  words: (readonly Cell[])[];
  thread: readonly Cell[];
} {
  requireThread(puzzle);
  const { grid, words, thread } = puzzle;
  return { words: words.map(({ answer }) => pathOf(grid, answer)), thread: pathOf(grid, thread) };
}

export function checkWordCount(count: number): Message | null {
  const { fewest, most } = THREAD_WORDS;
  if (count >= fewest && count <= most) return null;
  const english = `A Thread needs ${fewest} to ${most} clued words, not ${count}.`;
  return message("thread.word-count", { count, fewest, most }, english);
}

function checkText(grid: Grid, word: ThreadWord): Message | null {
  const { answer, clue, link = "", lengths, written } = word;
  const letters = answerLetters(answer, grid);
  return (
    checkAnswerLength(letters) ??
    checkCaption("clue", clue) ??
    checkCaption("clue", link) ??
    checkLengths(letters, lengths) ??
    checkWritten(letters, written)
  );
}

function checkRepeat(words: readonly ThreadWord[], at: number): Message | null {
  const { answer } = words[at]!;
  return words.findIndex((word) => word.answer === answer) === at ? null : wordTwice(answer);
}

export function wordTwice(answer: string): Message {
  return message("thread.word-twice", { answer }, `${answer} is in this Thread twice.`);
}

function checkPaths(grid: Grid, answer: string): Message | null {
  const { paths, gaveUp } = findSpellings(grid, answer, 2);
  if (!gaveUp && paths.length < 2) return paths.length === 1 ? null : noPath(answer);
  const english = `${answer} must have exactly one path, and the board allows others.`;
  return message("thread.many-paths", { answer }, english);
}

/** Such a tile would never fall, so the board could not be cleared. */
function checkSpareTiles(puzzle: ThreadPuzzle): Message | null {
  const { words, thread } = solveThread(puzzle);
  const used = [...words.flat(), ...thread];
  const spare = tileCells(puzzle.grid).find((cell) => !used.some((on) => sameCell(on, cell)));
  if (!spare) return null;
  const letter = letterAt(puzzle.grid, spare)!;
  const english = `The ${letter} at column ${spare.column}, row ${spare.row} lies on no word.`;
  return message("thread.spare-tile", { ...spare, letter }, english);
}
