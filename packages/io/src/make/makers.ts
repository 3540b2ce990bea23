import {
  type GamePuzzle,
  type GenerateOptions,
  InputError,
  type Kind,
  type ListKind,
  listEntry,
  messageOf,
} from "@wordtangle/core";
import { withCapitalsKept } from "../text/capitals.ts";
import type { ListEntry } from "../word-list/word-list.ts";
import { type LooseEntry, type MadeGames, makeGames, makeThread } from "./make-games.ts";
import { makeJumbles } from "./make-jumbles.ts";
import { type MakeSpellOptions, makeSpell } from "./make-spell.ts";

type Options = Omit<GenerateOptions, "rudeWords"> &
  MakeSpellOptions & { readonly thread?: string; readonly plain?: boolean };
type Made<K extends Kind> = Omit<MadeGames, "puzzles"> & {
  readonly puzzles: readonly GamePuzzle<K>[];
};

interface Maker<K extends Kind> {
  make(entries: readonly (ListEntry | LooseEntry)[], options: Options): Promise<Made<K>>;
  /** How many games so many words make, if none is skipped. */
  games(words: number, perGame: number): number;
  /** The author must give a hidden word. */
  readonly hidesWord?: true;
}

const MAKERS: { readonly [K in ListKind]: Maker<K> } = {
  tangle: { make: makeGames, games: (words, perGame) => Math.ceil(words / perGame) },
  jumble: { make: makeJumbles, games: (words) => words },
  thread: {
    make: (entries, options) => makeThread(entries, { ...options, thread: options.thread ?? "" }),
    games: () => 1,
    hidesWord: true,
  },
  spell: { make: async (entries, options) => makeSpell(entries, options), games: () => 1 },
};

/** How a list's entries become games of one kind. */
export function makerOf<K extends Kind>(kind: K): Maker<K> {
  return listEntry(MAKERS, kind);
}

/** Entries that have games of their own: a week or unit, or a whole list. */
export interface EntryGroup extends Pick<Options, "title" | "thread"> {
  readonly entries: readonly ListEntry[];
}

/** How many games these groups make, if no entry is skipped. */
export function countGames(kind: Kind, groups: readonly EntryGroup[], perGame: number): number {
  return groups.reduce((sum, { entries }) => sum + makerOf(kind).games(entries.length, perGame), 0);
}

/**
 * Makes each group's games. A week that does not suit its hidden word must not hold up the others,
 * so its entries are skipped with the reason. Any other fault throws an `InputError`.
 */
export async function makeGroups<K extends Kind>(
  kind: K,
  groups: readonly EntryGroup[],
  options: Options & { readonly perGame: number },
): Promise<Made<K>[]> {
  const made: Made<K>[] = [];
  const total = countGames(kind, groups, options.perGame);
  let done = 0;
  for (const group of groups) {
    const { entries, title, thread } = group;
    const own = countGames(kind, [group], options.perGame);
    const onProgress = (count: number, of: number): void =>
      options.onProgress?.(done + count, total - own + of);
    onProgress(0, own);
    try {
      made.push(await makerOf(kind).make(entries, { ...options, title, thread, onProgress }));
    } catch (error) {
      const isOwnFault = makerOf(kind).hidesWord && groups.length > 1;
      if (!(isOwnFault && error instanceof InputError)) throw error;
      const why = { reason: error.message, detail: messageOf(error) };
      const skipped = entries.map(({ line, word }) => ({ line, text: word, ...why }));
      made.push({ puzzles: [], placed: [], skipped, suggested: [] });
    }
    done += own;
  }
  const all = made.flatMap(({ puzzles }) => puzzles);
  return made.map((each, at) => {
    const { entries, thread = "" } = groups[at]!;
    return {
      ...each,
      puzzles: withCapitalsKept(each.puzzles, [...entries, { text: thread }], all),
    };
  });
}
