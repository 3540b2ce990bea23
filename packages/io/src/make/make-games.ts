import {
  type GenerateOptions,
  generateTangles,
  type SkippedEntry,
  type TanglePuzzle,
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

/** Makes games from a list's entries, suggesting missing clues and keeping rude words out. */
export async function makeGames(
  entries: readonly ListEntry[],
  options: Omit<GenerateOptions, "rudeWords">,
): Promise<MadeGames> {
  const clued = await suggestClues(entries, options.seed);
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
