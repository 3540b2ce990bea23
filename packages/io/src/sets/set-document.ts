import {
  type GamePuzzle,
  type GameSet,
  LIMITS,
  newSet,
  pupilName,
  refuse,
  requireArgument,
  SET_LIMITS,
  UNLIMITED,
} from "@wordtangle/core";
import * as v from "valibot";
import { caption, once, text, validate, wholeNumber } from "../formats/fields.ts";
import type { Solvers } from "../formats/game-format.ts";
import { formatOf, loadPuzzle, provePar, storePuzzle } from "../stored-puzzle.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { isForm } from "./form-address.ts";
import { NEWEST_SET_VERSION } from "./is-set-code.ts";

export const SET_FORMAT = "wordtangle-set";
export const SET_ID_LENGTH = 8;

const shape = /* @__PURE__ */ once(() =>
  v.strictObject({
    format: v.string(),
    version: v.number(),
    title: caption("title"),
    settings: v.strictObject({
      undos: wholeNumber(UNLIMITED, LIMITS.undos),
      hints: v.boolean(),
      skipping: v.boolean(),
      wordBank: v.boolean(),
      lowerCase: v.boolean(),
      locale: v.optional(text()),
      young: v.optional(v.literal(true)),
      lantern: v.optional(v.literal(true)),
    }),
    games: v.pipe(v.array(v.unknown()), v.maxLength(SET_LIMITS.games)),
    names: v.optional(v.pipe(v.array(text(pupilName)), v.maxLength(SET_LIMITS.names))),
    form: v.optional(v.pipe(v.string(), v.check(isForm))),
  }),
);

/** Each set that has been checked, and the form that it is read back in. */
const CHECKED = /* @__PURE__ */ new WeakMap<GameSet, GameSet>();

/** The oldest version that holds all of a set. Version 1 holds the puzzles of save versions 1 and 2. */
export function setVersion({ games, names, form, settings }: GameSet): number {
  if (names?.length || form || settings.young || settings.lantern) return 2;
  return games.some((game) => formatOf(game.kind).version(game) > 2) ? 2 : 1;
}

/** A set as a versioned document, ready for `JSON.stringify`. */
export function storeSet(set: GameSet): object {
  requireArgument(set?.settings, "set", "newSet(games)");
  const { games, ...rest } = newSet(set.games, set);
  const head = { format: SET_FORMAT, version: setVersion({ ...rest, games }) };
  return { ...head, ...rest, games: games.map(storePuzzle) };
}

/** Reads and checks what `storeSet` gave. Throws an `InputError`, also for a field it does not know. */
export function loadSet(data: unknown): GameSet {
  requireReadable(data, SET_FORMAT);
  const stored = validate(shape(), data);
  const set = newSet(stored.games.map(loadPuzzle), stored);
  requireKnown(stored.version, setVersion(set));
  CHECKED.set(set, set);
  return set;
}

/** Throws an `InputError` unless a document has this format, in a version that can be read. */
export function requireReadable(data: unknown, format: string): void {
  const header = v.object({
    format: v.literal(format),
    version: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  });
  requireKnown(validate(header, data).version, NEWEST_SET_VERSION);
}

/** Refuses a version above what explains the content: its writer needed it for something unseen. */
export function requireKnown(version: number, explained: number): void {
  if (version <= explained) return;
  refuse("set.newer", { version }, `It has version ${version}; update WordTangle to open it.`);
}

/** The set as a pupil will get it, with its text tidied. Throws an `InputError` if it is unsound. */
export function checkedSet(set: GameSet): GameSet {
  const checked = CHECKED.get(set) ?? loadSet(storeSet(set));
  CHECKED.set(set, checked);
  return checked;
}

/**
 * Eight letters and digits that tie runs and results to a set. They change with its title, settings,
 * grids or clues, but not its names or form, and are the same on every device and in every release.
 */
export function setId(set: GameSet): string {
  const { title, settings, games } = checkedSet(set);
  const identities = games.map((game) => [game.kind, formatOf(game.kind).identity(game)]);
  return shortId(fingerprint(JSON.stringify([title, settings, identities])));
}

/** A fingerprint at the length of a set's id: the low digits of each of its two hashes. */
export function shortId(print: string): string {
  return print.slice(3, 7) + print.slice(10);
}

/** A set from a code, made ready to play: `provePar` for each of its games. */
export async function proveSet(set: GameSet, solvers: Solvers): Promise<GameSet> {
  const checked = checkedSet(set);
  const games: GamePuzzle[] = [];
  for (const game of checked.games) games.push(await provePar(game, solvers));
  const proved = { ...checked, games };
  CHECKED.set(proved, checked);
  return proved;
}
