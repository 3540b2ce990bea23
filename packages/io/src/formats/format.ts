import {
  type GameDefinition,
  type GameMove,
  type GamePuzzle,
  isKind,
  type Kind,
  type makeJumble,
  refuse,
} from "@wordtangle/core";
import * as v from "valibot";
import { quoted } from "../text/printable.ts";
import { validate } from "./fields.ts";

/** How one game is kept in saves, share codes and the schedule. */
export interface GameFormat<K extends Kind = Kind> {
  /** The game's rules. */
  readonly game: GameDefinition<K>;
  /** The oldest version of saves and share codes that can hold all of this puzzle. */
  version(puzzle: GamePuzzle<K>): number;
  /** A puzzle as it goes into JSON. */
  storePuzzle(puzzle: GamePuzzle<K>): object;
  /** Reads and checks a stored puzzle. Throws an `InputError`, also for a field it does not know. */
  loadPuzzle(data: unknown): GamePuzzle<K>;
  /** A move as a player would type it; a hint as what it revealed. */
  storeMove(move: GameMove<K>): unknown;
  /** Reads a stored move; `null` when it is none of this game's. */
  loadMove(stored: unknown): GameMove<K> | null;
  /** The puzzle without what a sender cannot be trusted with, such as a par. */
  shared(puzzle: GamePuzzle<K>): GamePuzzle<K>;
  /** Works out again what `shared` left out. */
  prove(puzzle: GamePuzzle<K>, solvers: Solvers): GamePuzzle<K> | Promise<GamePuzzle<K>>;
  /** The parts of a puzzle that make it this game and no other. */
  identity(puzzle: GamePuzzle<K>): unknown[];
}

/** The heavy work that a format may ask for. A page can pass functions that call a worker. */
export interface Solvers {
  makeJumble(
    options: Parameters<typeof makeJumble>[0],
  ): GamePuzzle<"jumble"> | Promise<GamePuzzle<"jumble">>;
}

/** The newest version of saves and share codes that this release reads. */
export const NEWEST_VERSION = 2;

const LOADERS: { readonly [K in Kind]: () => Promise<GameFormat<K>> } = {
  tangle: async () => (await import("./tangle.ts")).TANGLE_FORMAT,
  jumble: async () => (await import("./jumble.ts")).JUMBLE_FORMAT,
};

/** Even an import of a loaded module is slow, when it is done for each of thousands of saves. */
const LOADED: { [K in Kind]?: GameFormat<K> } = {};

/** One game's format and rules, without loading those of any other. */
export async function loadFormat<K extends Kind>(kind: K): Promise<GameFormat<K>> {
  const loaded: { [Each in K]?: GameFormat<Each> } = LOADED;
  loaded[kind] ??= await LOADERS[kind]();
  return loaded[kind];
}

/** Which game a stored puzzle belongs to. Throws an `InputError` for one that is not known. */
export function storedKind(data: unknown): Kind {
  const { kind } = validate(v.object({ kind: v.string() }), data);
  return isKind(kind) ? kind : refuseUnknownGame(kind);
}

export function refuseUnknownGame(kind: string): never {
  const english = `It holds a game, ${quoted(kind)}, that this version does not know; update WordTangle to open it.`;
  refuse("data.unknown-game", { kind }, english);
}
