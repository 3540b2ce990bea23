// Everything here loads the rules of every game. A page that wants one game uses its entry.
import { requireChoice } from "../checks.ts";
import { requireArgument } from "../errors.ts";
import { JUMBLE } from "../jumble/definition.ts";
import type { Message } from "../messages.ts";
import { TANGLE } from "../tangle/definition.ts";
import { THREAD } from "../thread/definition.ts";
import {
  type GameDefinition,
  type GamePlaythrough,
  type GameView,
  KINDS,
  type Kind,
} from "./kinds.ts";
import type { AnyPlaythrough, GameKind, GameRecord, PlayRecord } from "./record.ts";
import { shareText } from "./share-text.ts";
import { type PlayResult, resultWith } from "./stats.ts";

/** Every game, by kind. */
export const GAMES: { readonly [K in Kind]: GameDefinition<K> } = {
  thread: THREAD,
  tangle: TANGLE,
  jumble: JUMBLE,
};

/** A game's entry, typed so that it takes any puzzle or view whose `kind` was passed. */
export function gameOf<K extends Kind>(kind: K): GameDefinition<K> {
  requireChoice("kind", kind, KINDS);
  return GAMES[kind];
}

/** Replays a record through the live rules. Throws an `InputError` if a move is not legal. */
export function restore(record: Pick<GameRecord, "puzzle" | "moves">): AnyPlaythrough {
  requireArgument(record?.puzzle, "record", "{ puzzle, moves }");
  return gameOf(record.puzzle.kind).restore(record.puzzle, record.moves ?? []);
}

/** `restore` for a puzzle of any game. Without `moves`, it starts the game. */
export function restoreGame(
  record: Pick<PlayRecord, "puzzle"> & Partial<Pick<PlayRecord, "moves">>,
): GamePlaythrough {
  requireArgument(record?.puzzle, "record", "{ puzzle, moves }");
  return gameOf(record.puzzle.kind).restore(record.puzzle, record.moves ?? []);
}

/** What the player should be told of the present state; `null` when nothing is new. */
export function narration(view: GameView): Message | null {
  return gameOf(viewOf(view).kind).narrate(view);
}

/** What the player should be told of the present state, in English; empty when nothing is new. */
export function narrate(view: GameView): string {
  return narration(view)?.message ?? "";
}

/** A finished game's result as text to share. It gives no letter or clue away. */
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

/** For callers that the types do not check, who are apt to pass the playthrough. */
function viewOf(view: GameView): GameView {
  requireArgument(view?.status, "view", "playthrough.getView()");
  return view;
}
