import {
  type GenerateOptions,
  generateTangles,
  generateThread,
  requireArgument,
  type SkippedEntry,
  type TanglePuzzle,
  type ThreadOptions,
  type ThreadPuzzle,
  upperLettersIn,
} from "@wordtangle/core";
import { writtenFor } from "@wordtangle/core/internal";
import { withCapitalsKept } from "../text/capitals.ts";
import { type OptionalSeed, withSeed } from "../text/seed.ts";
import { readEntry } from "../word-list/entry.ts";
import type { ListEntry } from "../word-list/word-list.ts";
import { rudeWords } from "../words/rude-words.ts";
import { suggestClues } from "./suggest-clues.ts";

/** The games made from a list. Every entry is in `placed` or in `skipped`. */
export interface MadeGames {
  readonly puzzles: TanglePuzzle[];
  /** The answers, in the order of their games and rounds. */
  readonly placed: string[];
  readonly skipped: SkippedEntry[];
  /** The placed entries whose clues are suggestions. Players see no mark, so tell the author. */
  readonly suggested: ListEntry[];
}

/** An entry as a program would write it: a word or phrase, alone or with its clue. */
export type LooseEntry =
  | string
  | { readonly answer: string; readonly clue?: string }
  | { readonly word: string; readonly clue?: string; readonly lengths?: readonly number[] };

const EXPECTED = "string[], { answer: string, clue?: string }[] or a word list's entries";

/**
 * Makes WordTangles from a list's entries, suggesting missing clues and keeping rude words out.
 * Give a `seed` to get the same games again.
 *
 * @example
 * const { puzzles, skipped } = await makeGames([{ answer: "gato", clue: "cat" }, "otter"]);
 */
export function makeGames(
  entries: readonly (ListEntry | LooseEntry)[],
  options?: OptionalSeed<Omit<GenerateOptions, "rudeWords">>,
): Promise<MadeGames>;
/** The same with a seed required. It comes last, so that `Parameters<…>` gives the released type. */
export function makeGames(
  entries: readonly (ListEntry | LooseEntry)[],
  options: Omit<GenerateOptions, "rudeWords">,
): Promise<MadeGames>;
export async function makeGames(
  entries: readonly (ListEntry | LooseEntry)[],
  choices: OptionalSeed<Omit<GenerateOptions, "rudeWords">> = {},
): Promise<MadeGames> {
  const options = withSeed(choices);
  const clued = await withClues(entries, options);
  const { puzzles, skipped } = generateTangles(clued, { ...options, rudeWords: rudeWords() });
  const rounds = puzzles.flatMap((puzzle) => puzzle.rounds);
  return {
    puzzles: withCapitalsKept(puzzles, clued),
    skipped,
    ...placedAndSuggested(
      clued,
      rounds.map(({ answer, hint }) => [answer, hint]),
    ),
  };
}

/** The Thread made from a list, as the one item of `puzzles`. */
export interface MadeThread extends Omit<MadeGames, "puzzles"> {
  readonly puzzles: [ThreadPuzzle];
}

/** Makes a Thread from 3 to 12 entries and the word that links them, as `makeGames` makes games. */
export function makeThread(
  entries: readonly (ListEntry | LooseEntry)[],
  options: OptionalSeed<Omit<ThreadOptions, "rudeWords">>,
): Promise<MadeThread>;
/** The same with a seed required. It comes last, so that `Parameters<…>` gives the released type. */
export function makeThread(
  entries: readonly (ListEntry | LooseEntry)[],
  options: Omit<ThreadOptions, "rudeWords">,
): Promise<MadeThread>;
export async function makeThread(
  entries: readonly (ListEntry | LooseEntry)[],
  choices: OptionalSeed<Omit<ThreadOptions, "rudeWords">>,
): Promise<MadeThread> {
  const options = withSeed(choices);
  const clued = await withClues(entries, options);
  const { puzzle, skipped } = generateThread(clued, { ...options, rudeWords: rudeWords() });
  const placed = placedAndSuggested(
    clued,
    puzzle.words.map(({ answer, clue }) => [answer, clue]),
  );
  const [kept] = withCapitalsKept([puzzle], [...clued, { text: options.thread }]);
  return { puzzles: [kept!], skipped, ...placed };
}

/** Entries of any form as a list's own, with a suggestion for each missing clue. */
export function withClues(
  entries: readonly (ListEntry | LooseEntry)[],
  options: Pick<GenerateOptions, "seed" | "language" | "title">,
): Promise<ListEntry[]> {
  requireArgument(Array.isArray(entries), "entries", EXPECTED);
  const listed = entries.map((entry, at) => asListed(entry, at + 1, options.language));
  return suggestClues(listed, options.seed, options);
}

/** What to tell the author of the words that went into games. */
export function placedAndSuggested(
  clued: readonly ListEntry[],
  placed: readonly (readonly [answer: string, clue: string])[],
): Pick<MadeGames, "placed" | "suggested"> {
  const unclaimed = new Set(placed.map((pair) => pair.join(" ")));
  return {
    placed: placed.map(([answer]) => answer),
    // Of entries that repeat each other, the first is the one that was placed.
    suggested: clued.filter(
      ({ word, clue, suggested }) => unclaimed.delete(`${word} ${clue}`) && suggested,
    ),
  };
}

function asListed(entry: ListEntry | LooseEntry, line: number, language?: string): ListEntry {
  const given: Partial<ListEntry> & { answer?: string } =
    typeof entry === "string" ? { answer: entry } : { ...entry };
  const { answer, word = answer, text = word, clue = "", ...rest } = given;
  requireArgument(typeof word === "string" && typeof clue === "string", "entries", EXPECTED);
  // A word of one character goes in the grid by its reading.
  if (given.reading) {
    const { word: tiles, written } = readEntry(
      { text: `${given.reading} (${word})`, clue },
      { language },
    );
    return { line, ...rest, text: text!, word: tiles, written, clue };
  }
  // A list's reader has settled the letters of its own entries already.
  if (given.text !== undefined) return { line, ...rest, text: given.text, word: word!, clue };
  const words = text!
    .split(/[\s-]+/)
    .map((part) => upperLettersIn(part.replace(/['’.]/g, ""), language));
  const lengths = words.map(({ length }) => length).filter(Boolean);
  const letters = words.flat().join("");
  return {
    line,
    ...(lengths.length > 1 && { lengths }),
    ...writtenFor(text!.trim(), letters),
    ...rest,
    text: text!,
    word: letters,
    clue,
  };
}
