import {
  type GamePuzzle,
  InputError,
  isKind,
  type Message,
  message,
  messageOf,
  requireArgument,
} from "@wordtangle/core";
import { isTest, unnumberedTitle } from "@wordtangle/core/internal";
import { fingerprint } from "../text/fingerprint.ts";
import { printable } from "../text/printable.ts";
import type { Exercise, Paths } from "./games/exercise.ts";
import { paperGame } from "./games/games.ts";
import { WORD_SHEETS, type WordSheet } from "./games/word-sheets.ts";
import type { Word } from "./layout/frame.ts";
import { cleaned } from "./layout/typesetter.ts";
import { inPuzzle, type PuzzleName, type Warn } from "./messages.ts";
import { requireOptions, type SheetOptions } from "./options.ts";

/** What goes on one worksheet: a puzzle, or the words of a run of puzzles. */
export interface Assignment {
  /** The first puzzle, which gives the sheet its name, language and link. */
  readonly puzzle: GamePuzzle;
  readonly name: PuzzleName;
  readonly words: readonly Word[];
  /** `null` for a sheet with the game's own grid. */
  readonly wordSheet: WordSheet | null;
}

/** One version of an assignment, and the puzzle that its QR code opens. */
export interface Version {
  readonly puzzle: GamePuzzle;
  readonly exercise: Exercise;
}

const MOST_GATHERED = 12;
const TRIES_AT_A_NEW_VERSION = 20;
const REPEATS = "There are too few ways to lay these words out, so some versions look alike.";

/** Checks the puzzles and the options, and shares the puzzles out among sheets. */
export function assign(puzzles: readonly GamePuzzle[], options: SheetOptions): Assignment[] {
  const arePuzzles = Array.isArray(puzzles) && puzzles.every((puzzle) => isKind(puzzle?.kind));
  requireArgument(arePuzzles, "puzzles", "an array of puzzles, each with its kind");
  requireOptions(options, puzzles.length);
  // A QR code opens one puzzle, so each then needs a sheet of its own.
  const mayGather = options.baseUrl === undefined || options.link !== undefined;
  const sheets: Assignment[] = [];
  for (const [index, puzzle] of puzzles.entries()) {
    const game = paperGame(puzzle);
    const name = {
      number: puzzles.length > 1 ? index + 1 : null,
      title: cleaned(game.title(puzzle)),
    };
    const fault = faultOf(puzzle);
    if (fault)
      throw new InputError(inPuzzle(name, { ...fault, message: printable(fault.message) }));
    const words = game
      .words(puzzle)
      .map((word) => (options.dictation ? { ...word, dictated: true } : word));
    const last = sheets.at(-1);
    const wordSheet = wordSheetFor(puzzle, options.as);
    const joins =
      mayGather &&
      last?.puzzle.kind === puzzle.kind &&
      last.puzzle.language === puzzle.language &&
      (wordSheet?.wholeList
        ? listTitleIn(last.name) === listTitleIn(name)
        : !game.board && last.words.length < MOST_GATHERED);
    if (joins) {
      const listName = { ...last.name, title: listTitleIn(last.name) };
      sheets[sheets.length - 1] = { ...last, name: listName, words: [...last.words, ...words] };
    } else sheets.push({ puzzle, name, words, wordSheet });
  }
  return sheets;
}

function wordSheetFor(puzzle: GamePuzzle, as: SheetOptions["as"] = "puzzle"): WordSheet | null {
  if (isTest(puzzle) && as !== "look-cover") return WORD_SHEETS.test;
  if (as !== "puzzle") return WORD_SHEETS[as];
  return paperGame(puzzle).board ? null : WORD_SHEETS.scramble;
}

/** The title of the list that a game was made from. "Game 2 of 5" means that it had none. */
function listTitleIn({ title }: PuzzleName): string {
  return /^Game \d+ of \d+$/.test(title) ? "" : unnumberedTitle(title);
}

function faultOf(puzzle: GamePuzzle): Message | null {
  try {
    return paperGame(puzzle).fault(puzzle);
  } catch (error) {
    if (error instanceof InputError) return messageOf(error);
    throw error;
  }
}

/**
 * An assignment's versions, one for each call and each unlike those before. They depend on the
 * words alone, so a key that is printed later still matches its sheet.
 */
export function versionsOf(
  assignment: Assignment,
  warn: Warn,
  paths: Paths = "any",
): () => Version {
  const { puzzle, words, wordSheet, name } = assignment;
  const { board } = paperGame(puzzle);
  const stem = fingerprint(JSON.stringify(words.map(({ letters }) => letters)));
  const seen = new Set<string>();
  let draws = 0;
  let exhausted = false;
  const draw = (): Version => {
    const varied = draws > 0;
    const seed = `${stem} ${draws++}`;
    if (wordSheet) return { puzzle, exercise: wordSheet.exercise(words, seed, varied) };
    const version = varied ? board!.vary(puzzle, seed, paths) : puzzle;
    return { puzzle: version, exercise: board!.exercise(version) };
  };
  return () => {
    let version = draw();
    for (let tries = 1; !exhausted && seen.has(version.exercise.signature); tries++) {
      exhausted = tries === TRIES_AT_A_NEW_VERSION;
      if (exhausted) warn(inPuzzle(name, message("sheet.versions-repeat", {}, REPEATS)));
      else version = draw();
    }
    seen.add(version.exercise.signature);
    return version;
  };
}
