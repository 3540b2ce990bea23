// Everything here loads the rules of every game. A page that wants one game uses its entry.
import { requireChoice } from "../checks.ts";
import { requireArgument } from "../errors.ts";
import { JUMBLE } from "../jumble/definition.ts";
import type { Message } from "../messages.ts";
import { SPELL } from "../spell/definition.ts";
import { TANGLE } from "../tangle/definition.ts";
import { THREAD } from "../thread/definition.ts";
import type { Score } from "./challenge.ts";
import {
  ALL_KINDS,
  type GameMove,
  type GamePlaythrough,
  type GamePuzzle,
  type GameView,
  type Kind,
  type ScoredGame,
} from "./kinds.ts";
import type { AnyPlaythrough, GameKind, GameRecord, PlayRecord } from "./record.ts";
import { shareText } from "./share-text.ts";
import { type PlayResult, resultWith, type Stats, statsWith } from "./stats.ts";

/** Every game, by kind. */
export const GAMES: { readonly [K in Kind]: ScoredGame<K> } = {
  thread: THREAD,
  tangle: TANGLE,
  jumble: JUMBLE,
  spell: SPELL,
};

/** A game's entry, typed so that it takes any puzzle or view whose `kind` was passed. */
export function gameOf<K extends Kind>(kind: K): ScoredGame<K> {
  requireChoice("kind", kind, ALL_KINDS);
  return GAMES[kind];
}

/**
 * Replays a WordTangle's or a Jumble's record. Throws an `InputError` if a move is not legal.
 *
 * @deprecated Use {@link restoreGame}, which takes every game and keeps its kind.
 */
export function restore(record: Pick<GameRecord, "puzzle" | "moves">): AnyPlaythrough {
  return restoreGame(record);
}

/**
 * Starts a puzzle of any game, or replays `moves` on it through the live rules. Throws an
 * `InputError` if one is not legal.
 *
 * @example
 * restoreGame({ puzzle: tangle }).play({ type: "word", word: "cat" });
 */
export function restoreGame<Puzzle extends GamePuzzle = GamePuzzle>(record: {
  readonly puzzle: Puzzle;
  readonly moves?: readonly GameMove[];
  readonly lantern?: boolean;
}): GamePlaythrough<Puzzle["kind"]> {
  requireArgument(record?.puzzle, "record", "{ puzzle, moves }");
  const { puzzle, moves, lantern } = record;
  return gameOf<Puzzle["kind"]>(puzzle.kind).restore(puzzle, moves ?? [], lantern);
}

/** What the player should be told of the present state; `null` when nothing is new. */
export function narration(view: GameView): Message | null {
  return gameOf(viewOf(view).kind).narrate(view);
}

/** What the player should be told of the present state, in English; empty when nothing is new. */
export function narrate(view: GameView): string {
  return narration(view)?.message ?? "";
}

/** A finished game's result as text to share. It gives no answer away. */
export function shareResult(view: GameView, label = ""): string {
  return shareText(gameOf(viewOf(view).kind), view, label);
}

/** Sums up a record and its restored playthrough. */
export function resultOf<K extends Kind = GameKind>(
  record: PlayRecord,
  playthrough: GamePlaythrough & { readonly kind: K },
): PlayResult<K | GameKind> {
  return resultWith<K>(gameOf<K>(playthrough?.kind), record, playthrough);
}

/** The score of a finished game. */
export function scoreOf<K extends Kind>(view: GameView<K> & { readonly kind: K }): Score {
  return { stars: view.stars, hints: view.hintsUsed, ...gameOf<K>(view.kind).cost(view) };
}

/** Statistics for one game. Each id counts once, by the result that was reached first. */
export function computeStats(results: Iterable<PlayResult>, kind: Kind, today: string): Stats {
  return statsWith(gameOf(kind), results, today);
}

/** For callers that the types do not check, who are apt to pass the playthrough. */
function viewOf(view: GameView): GameView {
  requireArgument(view?.status, "view", "playthrough.getView()");
  return view;
}
