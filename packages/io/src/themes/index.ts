import {
  DIFFICULTIES,
  type Difficulty,
  refuse,
  requireArgument,
  requireChoice,
  SeededRandom,
  shuffled,
  type TanglePuzzle,
} from "@wordtangle/core";
import { packs, titles } from "../generated/themes.ts";
import { quoted } from "../text/printable.ts";
import { parseWordList } from "../word-list/index.ts";
import { layOut, ROUNDS } from "./lay-out.ts";

/** The titles of the themed clue packs, in alphabetical order. */
export const THEMES: readonly string[] = titles;

/** What `themedTangle` makes. */
export interface ThemedOptions {
  /** The same seed and options give the same game within one release. */
  readonly seed: string | number;
  /** One of `THEMES`, in any case. The default is drawn at random. */
  readonly theme?: string;
  /** The default is medium. */
  readonly difficulty?: Difficulty;
  /** Undos of each letter. The default is 5, 3 or 2, by difficulty. */
  readonly undos?: number;
}

/** A fresh WordTangle of seven rounds from a themed pack of model-written clues. */
export function themedTangle(options: ThemedOptions): TanglePuzzle {
  requireArgument(options, "options", "{ seed: string | number }");
  const { seed, theme, difficulty = "medium", undos } = options;
  requireChoice("difficulty", difficulty, DIFFICULTIES);
  const random = new SeededRandom(seed);
  const index = theme === undefined ? random.getRandomInteger(titles.length) : indexOf(theme);
  const entries = shuffled(parseWordList(packs[index]!).entries, random).slice(0, ROUNDS);
  const puzzle = layOut(entries, { seed, difficulty, title: titles[index] });
  return { ...puzzle, undos: undos ?? puzzle.undos };
}

function indexOf(theme: string): number {
  const wanted = theme.trim().toLowerCase();
  const index = titles.findIndex((title) => title.toLowerCase() === wanted);
  if (index >= 0) return index;
  refuse(
    "theme.unknown",
    { theme, themes: titles },
    `There is no theme ${quoted(theme)}. The themes are ${titles.join(", ")}.`,
  );
}
