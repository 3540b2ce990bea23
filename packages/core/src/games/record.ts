import { requireArgument } from "../errors.ts";
import type { JumbleMove, JumblePlaythrough } from "../jumble/jumble-playthrough.ts";
import type { JumblePuzzle } from "../jumble/jumble-puzzle.ts";
import { localDate } from "../play/calendar.ts";
import type { TanglePlaythrough } from "../tangle/tangle-playthrough.ts";
import type { TanglePuzzle } from "../tangle/tangle-puzzle.ts";
import type { TangleMove } from "../tangle/tangle-view.ts";
import type { GameMove, GamePuzzle, Kind } from "./kinds.ts";

/**
 * A WordTangle or a Jumble. This union never grows.
 *
 * @deprecated Use {@link GamePuzzle}, which takes in every game.
 */
export type AnyPuzzle = TanglePuzzle | JumblePuzzle;

/**
 * WordTangle or Jumble. This union never grows.
 *
 * @deprecated Use {@link Kind}, which takes in every game.
 */
export type GameKind = AnyPuzzle["kind"];

/**
 * A WordTangle or a Jumble in progress; `kind` tells which.
 *
 * @deprecated Use `GamePlaythrough`, which takes in every game.
 */
export type AnyPlaythrough = TanglePlaythrough | JumblePlaythrough;

/**
 * The record of a WordTangle or a Jumble.
 *
 * @deprecated Use {@link PlayRecord}, which takes in every game.
 */
export interface GameRecord {
  /** Letters, digits and hyphens. A daily has the same id on every device. */
  readonly id: string;
  readonly puzzle: AnyPuzzle;
  readonly moves: readonly (TangleMove | JumbleMove)[];
  /** When the game began, in milliseconds since 1970. */
  readonly startedAt: number;
  /** The player's own date when the game began. It decides streaks. */
  readonly startedOn: string;
  /** When the last move was made. */
  readonly updatedAt: number;
  /** For a daily, the date that it belongs to. */
  readonly daily?: string;
  /** Present for a WordTangle that is played by lantern. */
  readonly lantern?: true;
}

/** A game as it is kept: the puzzle and the moves made, from which all else follows. */
export interface PlayRecord<K extends Kind = Kind> extends Omit<GameRecord, "puzzle" | "moves"> {
  readonly puzzle: GamePuzzle<K>;
  readonly moves: readonly GameMove<K>[];
}

/** Whether this is a `GameKind`: one of the two games that `GameRecord` and `AnyPuzzle` can hold. */
export function isReleasedKind(kind: unknown): kind is GameKind {
  return kind === "tangle" || kind === "jumble";
}

/** The id of a date's daily game. */
export function dailyId(kind: Kind, date: string): string {
  return `${kind}-${date}`;
}

/** The record of a game that begins at `now`: a date's daily, or any other under a new id. */
export function newRecord<Puzzle extends GamePuzzle = AnyPuzzle>(
  puzzle: Puzzle,
  identity: { readonly id: string } | { readonly daily: string },
  now: number,
): Omit<GameRecord, "puzzle"> & { readonly puzzle: Puzzle | AnyPuzzle } {
  requireArgument(typeof identity === "object" && identity, "identity", "{ id } or { daily }");
  const id = "id" in identity ? identity.id : dailyId(puzzle.kind, identity.daily);
  const startedOn = localDate(now);
  return { ...identity, id, puzzle, moves: [], startedAt: now, startedOn, updatedAt: now };
}
