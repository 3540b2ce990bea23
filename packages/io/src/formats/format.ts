import {
  ALL_KINDS,
  type GameMove,
  type GamePuzzle,
  isKind,
  type Kind,
  refuse,
  requireChoice,
} from "@wordtangle/core";

import * as v from "valibot";
import { quoted } from "../text/printable.ts";
import { once, validate } from "./fields.ts";
import type { GameFormat } from "./game-format.ts";

/** The newest version of saves and share codes that this release reads. */
export const NEWEST_VERSION = 3;

const LOADERS: { readonly [K in Kind]: () => Promise<GameFormat<K>> } = {
  thread: async () => (await import("./thread.ts")).THREAD_FORMAT,
  tangle: async () => (await import("./tangle.ts")).TANGLE_FORMAT,
  jumble: async () => (await import("./jumble.ts")).JUMBLE_FORMAT,
  spell: async () => (await import("./spell.ts")).SPELL_FORMAT,
};

/** Even an import of a loaded module is slow, when it is done for each of thousands of saves. */
const LOADED: { [K in Kind]?: GameFormat<K> } = {};

/** One game's format and rules, without loading those of any other. */
export async function loadFormat<K extends Kind>(kind: K): Promise<GameFormat<K>> {
  requireChoice("kind", kind, ALL_KINDS);
  const loaded: { [Each in K]?: GameFormat<Each> } = LOADED;
  loaded[kind] ??= await LOADERS[kind]();
  return loaded[kind];
}

/** `samePuzzle` for a caller that has loaded only the format of `a`. */
export function samePuzzleIn(format: GameFormat, a: GamePuzzle, b: GamePuzzle): boolean {
  const identity = (puzzle: GamePuzzle): string => JSON.stringify(format.identity(puzzle));
  return a.kind === b.kind && identity(a) === identity(b);
}

/** Reads a game's stored moves. Throws an `InputError` for one that is none of that game's. */
export function loadMoves<K extends Kind>(
  format: GameFormat<K>,
  stored: readonly unknown[],
): GameMove<K>[] {
  return stored.map((move, at) => format.loadMove(move) ?? refuseMove(at + 1));
}

function refuseMove(number: number): never {
  refuse("save.unknown-move", { number }, `Move ${number} is not a move of this game.`);
}

const withKind = /* @__PURE__ */ once(() => v.object({ kind: v.string() }));

/** Which game a stored puzzle belongs to. Throws an `InputError` for one that is not known. */
export function storedKind(data: unknown): Kind {
  const { kind } = validate(withKind(), data);
  if (isKind(kind)) return kind;
  const english = `It holds a game, ${quoted(kind)}, that this version does not know; update WordTangle to open it.`;
  refuse("data.unknown-game", { kind }, english);
}
