// A practice word's Jumble, and the grid of a session's new words.
import { type Entry, vetEntries } from "../generator/entries.ts";
import { generateTangles } from "../generator/generate.ts";
import { generateJumbles } from "../generator/generate-jumbles.ts";
import type { JumblePuzzle } from "../jumble/jumble-puzzle.ts";
import { upperLettersIn } from "../letters/language.ts";
import { spelledForm } from "../letters/slashes.ts";
import { lettersIn, writtenFor } from "../letters/written-tiles.ts";
import type { TanglePuzzle } from "../tangle/tangle-puzzle.ts";
import type { PracticeWord } from "./practice-list.ts";

/** Without a digit or a sign, as in CO2, R&D and km/h, the tiles would spell another word. */
const UNTILED = /[\p{N}\p{S}&%@#/]/u;
/** A longer phrase would make the grid too large for a phone. */
const MOST_GRID_LETTERS = 14;

/** What boards are made with. The same seed gives the same board after a reload. */
export interface BoardOptions {
  readonly seed: string;
  readonly language?: string;
  readonly rudeWords?: readonly string[];
}

/** A word as a board takes it, and how many tiles it has; `null` if no board does. */
function entryOf(
  { text, clue }: PracticeWord,
  language?: string,
): (Entry & { size: number }) | null {
  const main = spelledForm(text);
  const parts = main
    .split(/[\s_\p{Pd}]+/u)
    .map((part) => upperLettersIn(lettersIn(part), language))
    .filter(({ length }) => length > 0);
  const letters = parts.flat();
  const word = letters.join("");
  const entry = {
    word,
    clue,
    ...writtenFor(text, word),
    lengths: parts.map(({ length }) => length),
  };
  const isRefused = UNTILED.test(main) || vetEntries([entry], language).skipped.length > 0;
  return isRefused ? null : { ...entry, size: letters.length };
}

/** A word's plain Jumble; `null` if it has none. */
export function jumbleOf(word: PracticeWord, options: BoardOptions): JumblePuzzle | null {
  const entry = entryOf(word, options.language);
  return entry && (generateJumbles([entry], { ...options, plain: true }).puzzles[0] ?? null);
}

export function fitsGrid(word: PracticeWord, language?: string): boolean {
  const entry = entryOf(word, language);
  return entry !== null && entry.size <= MOST_GRID_LETTERS;
}

/** One grid of words that fit, and the words of each round. Two may have the same tiles. */
export function gridOf(
  words: readonly PracticeWord[],
  options: BoardOptions,
): { puzzle: TanglePuzzle; rounds: PracticeWord[][] } {
  const rounds = new Map<string, { entry: Entry; words: PracticeWord[] }>();
  for (const word of words) {
    // With no clue to go by, it is a word search.
    const entry = { ...entryOf(word, options.language)!, clue: word.clue || word.text };
    const round = rounds.get(entry.word) ?? { entry, words: [] };
    rounds.set(entry.word, { ...round, words: [...round.words, word] });
  }
  const entries = [...rounds.values()].map(({ entry }) => entry);
  const { puzzles } = generateTangles(entries, { ...options, difficulty: "easy" });
  return { puzzle: puzzles[0]!, rounds: [...rounds.values()].map(({ words }) => words) };
}
