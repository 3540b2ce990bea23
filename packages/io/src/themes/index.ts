import {
  DIFFICULTIES,
  type Difficulty,
  type Entry,
  refuse,
  requireChoice,
  SeededRandom,
  shuffled,
  type TanglePuzzle,
} from "@wordtangle/core";

import { checkedDevice, type DealtTo, readDealt, writeDealt } from "../deal/dealt.ts";
import { comingAnswers } from "../deal/spoilers.ts";
import { packs, titles } from "../generated/themes.ts";
import { quoted } from "../text/printable.ts";
import { type OptionalSeed, withSeed } from "../text/seed.ts";
import { layOut, ROUNDS } from "./lay-out.ts";
import { packEntries } from "./pack.ts";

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
export function themedTangle(options?: OptionalSeed<ThemedOptions>): TanglePuzzle;
/** The same with a seed required. It comes last, so that `Parameters<…>` gives the released type. */
export function themedTangle(options: ThemedOptions): TanglePuzzle;
export function themedTangle(choices: OptionalSeed<ThemedOptions> = {}): TanglePuzzle {
  const options = withSeed(choices);
  const { seed, theme } = options;
  const random = new SeededRandom(seed);
  const index = theme === undefined ? random.getRandomInteger(titles.length) : indexOf(theme);
  const entries = shuffled(packEntries(packs[index]!), random).slice(0, ROUNDS);
  return gameOf(entries, titles[index]!, options);
}

/**
 * A themed game for one player. It has no clue of a daily from today to 30 days on, and none that
 * this device has been dealt, until the pack runs out. Without a theme, it takes one that has not.
 */
export async function nextThemedTangle(
  options: Omit<ThemedOptions, "seed">,
  device: DealtTo,
): Promise<TanglePuzzle> {
  const { store, today, seed } = checkedDevice(options, device);
  const random = new SeededRandom(seed);
  const dealt = await readDealt(store, "themes");
  const packOf = (index: number) => {
    const title = titles[index]!;
    const [coming, seen] = [comingAnswers(today, title), dealt.get(title) ?? []];
    const entries = shuffled(packEntries(packs[index]!), random);
    const fair = entries.filter(({ text }) => !coming.has(text));
    return { title, seen, fair, unseen: fair.filter(({ text }) => !seen.includes(text)) };
  };
  const { theme } = options;
  const choices = theme === undefined ? shuffled([...titles.keys()], random) : [indexOf(theme)];
  const index = choices.find((at) => packOf(at).unseen.length >= ROUNDS) ?? choices[0]!;
  const { title, seen, fair, unseen } = packOf(index);
  // A pack that runs out is made up with what was dealt longest ago, and starts afresh.
  const oldestFirst = seen.flatMap((word) => fair.filter(({ text }) => text === word));
  const entries = [...unseen, ...oldestFirst].slice(0, ROUNDS);
  const words = entries.map(({ text }) => text);
  const game = gameOf(entries, title, { ...options, seed });
  dealt.set(title, unseen.length < ROUNDS ? words : [...seen, ...words]);
  await writeDealt(store, "themes", dealt);
  return game;
}

function gameOf(entries: readonly Entry[], title: string, options: ThemedOptions): TanglePuzzle {
  const { seed, difficulty = "medium", undos } = options;
  requireChoice("difficulty", difficulty, DIFFICULTIES);
  const puzzle = layOut(entries, { seed, difficulty, title });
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
