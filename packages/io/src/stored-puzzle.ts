// Everything here loads the rules of every game. A page that wants one game uses `loadFormat`.
import {
  ALL_KINDS,
  type GamePuzzle,
  type Kind,
  requireArgument,
  requireChoice,
} from "@wordtangle/core";
import { samePuzzleIn, storedKind } from "./formats/format.ts";
import type { GameFormat, Solvers } from "./formats/game-format.ts";
import { JUMBLE_FORMAT } from "./formats/jumble.ts";
import { SPELL_FORMAT } from "./formats/spell.ts";
import { TANGLE_FORMAT } from "./formats/tangle.ts";
import { THREAD_FORMAT } from "./formats/thread.ts";

const FORMATS: { readonly [K in Kind]: GameFormat<K> } = {
  thread: THREAD_FORMAT,
  tangle: TANGLE_FORMAT,
  jumble: JUMBLE_FORMAT,
  spell: SPELL_FORMAT,
};

/** A game's format, typed so that it takes any puzzle or move whose `kind` was passed. */
export function formatOf<K extends Kind>(kind: K): GameFormat<K> {
  requireChoice("a puzzle's kind", kind, ALL_KINDS);
  return FORMATS[kind];
}

/** The JSON form that saves, share codes and the schedule hold. */
export function storePuzzle(puzzle: GamePuzzle): object {
  return formatOf(puzzle.kind).storePuzzle(puzzle);
}

/** Reads the JSON form and checks it as a game file is checked. Throws an `InputError`. */
export function loadPuzzle(data: unknown): GamePuzzle {
  return formatOf(storedKind(data)).loadPuzzle(data);
}

/** Whether two puzzles are the same game to a player, though one came by a link and has no par. */
export function samePuzzle(a: GamePuzzle, b: GamePuzzle): boolean {
  return samePuzzleIn(formatOf(a.kind), a, b);
}

/** A puzzle from a share code, made ready to play. Pass core's `{ makeJumble }`, or a worker's. */
export async function provePar(puzzle: GamePuzzle, solvers: Solvers): Promise<GamePuzzle> {
  requireArgument(solvers?.makeJumble, "solvers", "{ makeJumble }");
  return formatOf(puzzle?.kind).prove(puzzle, solvers);
}
