import {
  type GenerateOptions,
  generateTangles,
  requireArgument,
  type SkippedEntry,
  type TanglePuzzle,
  upperLettersIn,
} from "@wordtangle/core";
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

/** Makes games from a list's entries, suggesting missing clues and keeping rude words out. */
export async function makeGames(
  entries: readonly (ListEntry | LooseEntry)[],
  options: Omit<GenerateOptions, "rudeWords">,
): Promise<MadeGames> {
  requireArgument(Array.isArray(entries), "entries", EXPECTED);
  requireArgument(options, "options", "{ seed: string | number }");
  const listed = entries.map((entry, at) => asListed(entry, at + 1, options.language));
  const clued = await suggestClues(listed, options.seed);
  const { puzzles, skipped } = generateTangles(clued, { ...options, rudeWords: rudeWords() });
  const rounds = puzzles.flatMap((puzzle) => puzzle.rounds);
  const unclaimed = new Set(rounds.map(({ answer, hint }) => `${answer} ${hint}`));
  return {
    puzzles,
    placed: rounds.map(({ answer }) => answer),
    skipped,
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
  // A list's reader has settled the letters of its own entries already.
  if (given.text !== undefined) return { line, ...rest, text: given.text, word: word!, clue };
  const words = text!
    .split(/[\s-]+/)
    .map((part) => upperLettersIn(part.replace(/['’.]/g, ""), language));
  const lengths = words.map(({ length }) => length).filter(Boolean);
  return {
    line,
    ...(lengths.length > 1 && { lengths }),
    ...rest,
    text: text!,
    word: words.flat().join(""),
    clue,
  };
}
