import {
  generateJumbles,
  type JumbleOptions,
  type JumblePuzzle,
  upperLettersIn,
} from "@wordtangle/core";
import { withCapitalsKept } from "../text/capitals.ts";
import { type OptionalSeed, withSeed } from "../text/seed.ts";
import type { ListEntry } from "../word-list/word-list.ts";
import { rudeWords } from "../words/rude-words.ts";
import { type LooseEntry, type MadeGames, placedAndSuggested, withClues } from "./make-games.ts";
import { scrambledClue } from "./scramble.ts";

/** Makes a Jumble of each entry, as `makeGames` makes WordTangles. */
export function makeJumbles(
  entries: readonly (ListEntry | LooseEntry)[],
  options?: OptionalSeed<Omit<JumbleOptions, "rudeWords">>,
): Promise<Omit<MadeGames, "puzzles"> & { puzzles: JumblePuzzle[] }>;
/** The same with a seed required. It comes last, so that `Parameters<…>` gives the released type. */
export function makeJumbles(
  entries: readonly (ListEntry | LooseEntry)[],
  options: Omit<JumbleOptions, "rudeWords">,
): Promise<Omit<MadeGames, "puzzles"> & { puzzles: JumblePuzzle[] }>;
export async function makeJumbles(
  entries: readonly (ListEntry | LooseEntry)[],
  choices: OptionalSeed<Omit<JumbleOptions, "rudeWords">> = {},
): Promise<Omit<MadeGames, "puzzles"> & { puzzles: JumblePuzzle[] }> {
  const options = withSeed(choices);
  // A second scramble is no clue to the first.
  const clued = (await withClues(entries, options)).map((entry) =>
    entry.suggested && entry.clue === scrambledClue(entry.word, options.seed)
      ? { ...entry, clue: "", suggested: false }
      : entry,
  );
  const { puzzles, skipped } = generateJumbles(clued, { ...options, rudeWords: rudeWords() });
  const placed = puzzles.map(
    ({ solution, clue = "", language }) =>
      [upperLettersIn(solution, language).join(""), clue] as const,
  );
  return {
    puzzles: withCapitalsKept(puzzles, clued),
    skipped,
    ...placedAndSuggested(clued, placed),
  };
}
