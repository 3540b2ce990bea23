// This table stands apart from `GameDefinition`, so that a page with no set loads none of it.

import type { GameMove, GamePlaythrough, GamePuzzle, GameView, Kind } from "../games/kinds.ts";
import { type ListKind, listEntry } from "../games/list-kinds.ts";
import type { Grid } from "../grid/grid.ts";
import { jumbleLetters } from "../jumble/jumble-puzzle.ts";
import { answerText, upperLettersIn } from "../letters/language.ts";
import { mainForm } from "../letters/written.ts";
import type { WordOutcome } from "../play/marks.ts";
import type { Accents } from "../spell/spell-puzzle.ts";
import { answerLetters } from "../tangle/tangle-puzzle.ts";

/** A word that a game asks for. */
export interface AskedWord {
  /** Upper-case. */
  readonly letters: readonly string[];
  readonly clue: string;
  readonly lengths?: readonly number[];
  readonly written?: string;
  /** Its tie to the hidden word. */
  readonly link?: string;
  /** Working it out is the point of the game, so no word bank lists it. */
  readonly secret?: true;
}

/** What can be reworded in a puzzle without making it again. */
interface PuzzleText {
  readonly title?: string;
  /** One for each of its words that is not secret. */
  readonly clues: readonly Pick<AskedWord, "clue" | "link">[];
}

/** What a set, or a list that is being edited, needs to know of one game. */
interface InSet<K extends Kind> {
  words(puzzle: GamePuzzle<K>): AskedWord[];
  /** One for each of `words`, in the same order. */
  outcomes(view: GameView<K>): WordOutcome[];
  /** For a game that is written from memory: each word's first attempt, where it was wrong. */
  misspellings?(playthrough: GamePlaythrough<K>): (string | undefined)[];
  /** For such a game: how it marks accents. */
  accents?(puzzle: GamePuzzle<K>): Accents;
  /** For such a game: the fewest moves that give these marks and these wrong attempts. */
  movesTo?(
    puzzle: GamePuzzle<K>,
    outcomes: readonly WordOutcome[],
    wrote: readonly string[],
  ): GameMove<K>[];
  title?(puzzle: GamePuzzle<K>): string | undefined;
  undos?(puzzle: GamePuzzle<K>): number;
  withUndos?(puzzle: GamePuzzle<K>, undos: number): GamePuzzle<K>;
  withText(puzzle: GamePuzzle<K>, text: PuzzleText): GamePuzzle<K>;
  /** For a game on tiles: takes a written form, or none, for each of `words`. */
  withWritten?(puzzle: GamePuzzle<K>, forms: readonly (string | undefined)[]): GamePuzzle<K>;
}

const IN_SET: { readonly [K in ListKind]: InSet<K> } = {
  spell: {
    words: ({ words, language }) =>
      words.map(({ text, clue }) => ({
        letters: upperLettersIn(mainForm(text).replace(/[^\p{L}\p{M}\p{N}]/gu, ""), language),
        clue,
        written: text,
      })),
    outcomes: ({ outcomes, of }) =>
      Array.from({ length: of }, (_, word) => outcomes[word] ?? "not-reached"),
    misspellings: (playthrough) => playthrough.misspellings(),
    accents: ({ accents }) => accents,
    movesTo: ({ words }, outcomes, wrote) =>
      words.flatMap(({ text }, at): GameMove<"spell">[] => {
        const [right, wrong] = [{ type: "answer", text } as const, wrote[at]];
        const moves: Record<WordOutcome, GameMove<"spell">[]> = {
          found: [right],
          hinted: [{ type: "hint" }, right],
          missed: wrong ? [{ type: "answer", text: wrong }, right] : [{ type: "skip" }],
          "not-reached": [],
        };
        return moves[outcomes[at]!];
      }),
    title: ({ title }) => title,
    withText: ({ title: _, ...puzzle }, { title, clues }) => ({
      ...puzzle,
      ...(title && { title }),
      words: puzzle.words.map((word, at) => ({ ...word, clue: clues[at]!.clue })),
    }),
  },
  tangle: {
    words: ({ grid, rounds }) =>
      rounds.map(({ answer, hint, lengths, written }) =>
        onGrid(grid, { answer, clue: hint, lengths, written }),
      ),
    outcomes({ rounds, results }) {
      return Array.from({ length: rounds }, (_, round) => {
        const result = results[round];
        // A lost game has a result for its later words too, since it shows their answers.
        if (!result) return "not-reached";
        return result.solved ? foundWith(result.hintsUsed) : "missed";
      });
    },
    title: ({ title }) => title,
    undos: ({ undos }) => undos,
    withUndos: (puzzle, undos) => ({ ...puzzle, undos }),
    withText: ({ title: _, ...puzzle }, { title, clues }) => ({
      ...puzzle,
      ...(title && { title }),
      rounds: puzzle.rounds.map((round, at) => ({ ...round, hint: clues[at]!.clue })),
    }),
    withWritten: (puzzle, forms) => ({
      ...puzzle,
      rounds: puzzle.rounds.map(({ written: _, ...round }, at) => writtenAs(round, forms[at])),
    }),
  },
  jumble: {
    words(puzzle) {
      const { clue = "", lengths, written, language } = puzzle;
      const { solution } = jumbleLetters(puzzle);
      const letters = solution.map((letter) => upperLettersIn(letter, language).join(""));
      return [{ letters, clue, lengths, written }];
    },
    outcomes({ status, hintsUsed }) {
      if (status === "playing") return ["not-reached"];
      return [status === "won" ? foundWith(hintsUsed) : "missed"];
    },
    withText: (puzzle, { clues: [word] }) => (word?.clue ? { ...puzzle, clue: word.clue } : puzzle),
    withWritten: ({ written: _, ...puzzle }, [form]) => writtenAs(puzzle, form),
  },
  thread: {
    words: ({ grid, words, thread, threadWritten }) => [
      ...words.map((word) => onGrid(grid, word)),
      { ...onGrid(grid, { answer: thread, clue: "", written: threadWritten }), secret: true },
    ],
    outcomes({ clues, status, foundBeforePull, threadMarked }) {
      const unfound = status === "playing" ? "not-reached" : "missed";
      return [
        ...clues.map(({ state, marked }) =>
          state === "found" ? foundWith(marked.length) : unfound,
        ),
        foundBeforePull === null ? unfound : foundWith(threadMarked.length),
      ];
    },
    title: ({ title }) => title,
    withText: ({ title: _, ...puzzle }, { title, clues }) => ({
      ...puzzle,
      ...(title && { title }),
      words: puzzle.words.map(({ link: _, ...word }, at) => {
        const { clue, link } = clues[at]!;
        return { ...word, clue, ...(link && { link }) };
      }),
    }),
    withWritten({ threadWritten: _, ...puzzle }, forms) {
      const words = puzzle.words.map(({ written: _, ...word }, at) => writtenAs(word, forms[at]));
      const threadWritten = forms[words.length];
      return { ...puzzle, words, ...(threadWritten && { threadWritten }) };
    },
  },
};

/** A game's entry, typed so that it takes any puzzle or view whose `kind` was passed. */
export function inSet<K extends Kind>(kind: K): InSet<K> {
  return listEntry(IN_SET, kind);
}

/** The words that a puzzle asks for, in order. */
export function wordsOf(puzzle: GamePuzzle): AskedWord[] {
  return inSet(puzzle.kind).words(puzzle);
}

/** A puzzle's title, if it has one. */
export function titleOf(puzzle: GamePuzzle): string | undefined {
  return inSet(puzzle.kind).title?.(puzzle);
}

/** A puzzle with an undo budget, if its game has undos to count. */
export function withUndos<K extends Kind>(
  puzzle: GamePuzzle<K> & { readonly kind: K },
  undos: number,
): GamePuzzle<K> {
  return inSet<K>(puzzle.kind).withUndos?.(puzzle, undos) ?? puzzle;
}

/** Whether a game's words are written from memory, which makes its marks a test's. */
export function isTest({ kind }: GamePuzzle): boolean {
  return inSet(kind).misspellings !== undefined;
}

/** The words of a puzzle that came from a list's rows, in order. */
export function cluedWordsOf(puzzle: GamePuzzle): AskedWord[] {
  return wordsOf(puzzle).filter(({ secret }) => !secret);
}

/** The word that a puzzle's players must work out, if it has one. */
export function hiddenWordOf(puzzle: GamePuzzle): string | undefined {
  const word = wordsOf(puzzle).find(({ secret }) => secret);
  return word && answerText({ ...word, answer: word.letters });
}

/** The same puzzle with other written forms, one for each of its words, or with none at all. */
export function withWritten(
  puzzle: GamePuzzle,
  forms: readonly (string | undefined)[],
): GamePuzzle {
  return inSet(puzzle.kind).withWritten?.(puzzle, forms) ?? puzzle;
}

function writtenAs<Word>(word: Word, written: string | undefined): Word {
  return written ? { ...word, written } : word;
}

function foundWith(hints: number): WordOutcome {
  return hints > 0 ? "hinted" : "found";
}

function onGrid(
  grid: Grid,
  { answer, ...word }: Omit<AskedWord, "letters"> & { readonly answer: string },
): AskedWord {
  return { letters: answerLetters(answer, grid), ...word };
}
