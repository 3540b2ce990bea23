import {
  type GameSet,
  type GenerateOptions,
  type Kind,
  LIMITS,
  LIST_KINDS,
  newSet,
  requireArgument,
  requireChoice,
  requireSetSize,
  type SetSettings,
} from "@wordtangle/core";
import { YOUNG_WORDS } from "@wordtangle/core/internal";
import { type OptionalSeed, withSeed } from "../text/seed.ts";
import type { ListEntry } from "../word-list/word-list.ts";
import type { LooseEntry, MadeGames } from "./make-games.ts";
import type { MakeSpellOptions } from "./make-spell.ts";
import { makerOf } from "./makers.ts";

/** How to turn a list into a set. */
export interface SetOptions extends Omit<GenerateOptions, "rudeWords">, MakeSpellOptions {
  /** Which game to make of the words. The default is WordTangle. */
  readonly as?: Kind;
  /** For a Thread, the word that links the others. */
  readonly thread?: string;
  /** For Jumbles, makes plain ones: letters are only moved or swapped, and there is no par. */
  readonly plain?: boolean;
  readonly settings?: Partial<SetSettings>;
}

/** The set made from a list. Every entry is in `placed` or in `skipped`. */
export interface MadeSet extends Omit<MadeGames, "puzzles"> {
  readonly set: GameSet;
}

/**
 * Makes a list into a set of WordTangles, of Jumbles (one for each word), of one Thread or of a
 * spelling test. Give a `seed` to get the same set again. Throws an `InputError` if no game can be
 * made, or too many.
 */
export function makeSet(
  entries: readonly (ListEntry | LooseEntry)[],
  options?: OptionalSeed<SetOptions>,
): Promise<MadeSet>;
/** The same with a seed required. It comes last, so that `Parameters<…>` gives the released type. */
export function makeSet(
  entries: readonly (ListEntry | LooseEntry)[],
  options: SetOptions,
): Promise<MadeSet>;
export async function makeSet(
  entries: readonly (ListEntry | LooseEntry)[],
  choices: OptionalSeed<SetOptions> = {},
): Promise<MadeSet> {
  const options = withSeed(choices);
  const { as = "tangle" } = options;
  requireChoice("as", as, LIST_KINDS);
  requireArgument(Array.isArray(entries), "entries", "an array");
  // Before the work, which takes long for a list that is far too large.
  requireSetSize(1, entries.length);
  requireSetSize(makerOf(as).games(entries.length, LIMITS.generatedWords), entries.length);
  const young = options.settings?.young && ({ perGame: YOUNG_WORDS, paths: "forward" } as const);
  const { puzzles, ...rest } = await makerOf(as).make(entries, { ...young, ...options });
  return { set: newSet(puzzles, options), ...rest };
}
