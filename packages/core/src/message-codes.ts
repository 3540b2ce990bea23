import type { Caption, Quantity } from "./errors.ts";
import type { Cell, Direction } from "./grid/grid.ts";
import type { Operation, Rules, Step } from "./jumble/operations.ts";
import type { Message, NoValues } from "./messages.ts";

/** A start that would work, had the author swapped column and row, or counted from 1. */
export interface StartSlip extends Cell {
  readonly swapped: boolean;
  readonly fromOne: boolean;
}

interface Start extends Cell {
  readonly answer: string;
}

interface JumbleEnding {
  solution: string;
  attempts: number;
  hints: number;
  par: number | null;
  bestFound: number | null;
  transformations: number | null;
}

/** The codes and values of core's messages. Columns, rows and positions count from 0. */
export interface CoreMessages {
  "input.out-of-range": { quantity: Quantity; value: number; least: number; most: number };
  "input.too-long": { caption: Caption; characters: number; limit: number };
  /** For a programmer: `expected` is a TypeScript type. */
  "input.wrong-argument": { name: string; expected: string };
  "input.not-one-of": { name: string; value: string; choices: readonly string[] };
  "input.bad-language": { language: string };
  "input.bad-lengths": { answer: string; lengths: readonly number[] };
  "input.bad-written": { answer: string; written: string };
  "input.written-too-long": { answer: string; characters: number; limit: number };

  "move.game-over": NoValues;
  "move.unknown": { move: string };
  "move.off-grid": NoValues;
  "move.tile-in-use": NoValues;
  "move.not-a-neighbor": NoValues;
  "move.guess-full": NoValues;
  "move.no-such-letter": { letter: string };
  "move.ambiguous-letter": { letter: string; directions: readonly Direction[] };
  "move.word-length": { word: string; letters: number };
  "move.no-such-word": { word: string; begun: string };
  "move.start-tile": NoValues;
  "move.bad-hint": NoValues;
  "move.hints-off": NoValues;
  "move.skipping-off": NoValues;
  "move.nothing-to-undo": NoValues;
  "move.no-such-operation": { rules: Rules; operations: readonly Operation[] };
  "move.no-such-position": { last: number };
  "move.breaks-rules": { number: number; cause: Message };
  "move.cannot-replay": { number: number; cause: Message };

  "tangle.won": { words: number; undos: number; hints: number };
  "tangle.gave-up": NoValues;
  "tangle.skipped": { answer: string };
  "tangle.must-skip": NoValues;
  /** The end of a game with skips. `answer` is the last word, if that was skipped. */
  "tangle.finished": { answer: string | null; found: number; words: number };
  "tangle.out-of-undos": { letter: string };
  "tangle.stuck-wrong": { guess: string; letter: string };
  "tangle.stuck-dead-end": { letter: string };
  "tangle.hint-next": { direction: Direction; letter: string };
  "tangle.hint-back": { tiles: number; affordable: boolean };
  "tangle.hint-unknown": NoValues;
  "tangle.correct": { answer: string };
  "tangle.wrong": { guess: string };
  /** The guess spells a slur or strong obscenity, so it is not repeated. */
  "tangle.wrong-masked": NoValues;
  "tangle.dead-end": NoValues;
  "tangle.score": { solved: number; rounds: number; undos: number; hints: number };
  "tracker.not-a-to-z": { character: string };
  "tracker.not-counted": { character: string };

  "grid.empty": NoValues;
  "grid.too-large": { width: number; height: number; limit: number };
  "grid.ragged": NoValues;
  "grid.bad-letter": { letter: string };
  "rounds.none": NoValues;
  "rounds.too-many": { count: number; limit: number };
  "answer.empty": NoValues;
  "answer.too-short": { least: number };
  "answer.too-long": { letters: number; limit: number };
  "answer.bad-letter": { letter: string };
  "answer.repeats-line": { line: number };
  "answer.twice-in-game": NoValues;
  "answer.repeats-entry": { entry: number };
  "answer.starts-outside": Start & { width: number; height: number; slip: StartSlip | null };
  "answer.starts-wrong": Start & { found: string; first: string; slip: StartSlip | null };
  "answer.letter-missing": { answer: string; letter: string };
  "answer.no-path": Start & { slip: StartSlip | null };
  "answer.search-gave-up": Start & { steps: number };

  "generator.too-many-entries": { entries: number; limit: number };
  "generator.no-fit": { width: number; height: number; fits: { width: number; height: number } };
  "generator.no-filler": NoValues;

  "jumble.won": JumbleEnding;
  "jumble.lost": JumbleEnding;
  "jumble.score": Omit<JumbleEnding, "solution" | "transformations"> & { won: boolean };
  "jumble.hint-letter": { letter: string; position: number };
  "jumble.hint-step": { step: Step; operations: number; proved: boolean };
  "jumble.other-word": { word: string };
  "jumble.no-hint": NoValues;
  "jumble.empty": NoValues;
  "jumble.too-long": { letters: number; limit: number };
  "jumble.bad-letter": { letter: string };
  "jumble.not-anagrams": {
    scrambled: string;
    solution: string;
    extraInScrambled: readonly string[];
    extraInSolution: readonly string[];
    /** Both lists as one, since a catalogue cannot join them. */
    extraInEither?: readonly string[];
  };
  "jumble.other-letters": { letters: string };
  "jumble.unscramblable": { word: string };
  "jumble.plain-won": { solution: string };
  "jumble.plain-lost": { solution: string };
  "jumble.plain-letter": { letter: string };
  "jumble.plain-step": { begins: string };
  "jumble.no-words": NoValues;
  "jumble.cannot-scramble": { maxLetters: number; draws: number };
  /** `word` is `null` when several words were tried. */
  "jumble.no-scramble": { word: string | null; par: number };
  "dictionary.empty": NoValues;
  "dictionary.no-short-word": { maxLetters: number; shortest: number };
}

declare module "./messages.ts" {
  interface Messages extends CoreMessages {}
}
