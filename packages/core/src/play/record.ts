import { InputError } from "../errors.ts";
import type { JumblePuzzle } from "../jumble/jumble-puzzle.ts";
import { describeGame, type TanglePuzzle } from "../tangle/tangle-puzzle.ts";
import { localDate } from "./calendar.ts";
import { type JumbleMove, JumblePlaythrough } from "./jumble-playthrough.ts";
import { TanglePlaythrough } from "./tangle-playthrough.ts";
import type { TangleMove } from "./tangle-view.ts";

/** A puzzle of either game. */
export type AnyPuzzle = TanglePuzzle | JumblePuzzle;

/** The name of either game. */
export type GameKind = AnyPuzzle["kind"];

/** A game in progress of either kind; `kind` tells which. */
export type AnyPlaythrough = TanglePlaythrough | JumblePlaythrough;

/** A game as it is kept: the puzzle and the moves made, from which all else follows. */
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
}

/** The id of a date's daily game. */
export function dailyId(kind: GameKind, date: string): string {
  return `${kind}-${date}`;
}

/** The record of a game that begins at `now`: a date's daily, or any other under a new id. */
export function newRecord(
  puzzle: AnyPuzzle,
  identity: { readonly id: string } | { readonly daily: string },
  now: number,
): GameRecord {
  const id = "id" in identity ? identity.id : dailyId(puzzle.kind, identity.daily);
  const startedOn = localDate(now);
  return { ...identity, id, puzzle, moves: [], startedAt: now, startedOn, updatedAt: now };
}

/** Replays a record through the live rules. Throws an `InputError` if a move is not legal. */
export function restore({ puzzle, moves }: Pick<GameRecord, "puzzle" | "moves">): AnyPlaythrough {
  const playthrough =
    puzzle.kind === "tangle"
      ? new TanglePlaythrough(describeGame(puzzle))
      : new JumblePlaythrough(puzzle);
  const rejection = playthrough.replay(moves as readonly (TangleMove & JumbleMove)[]);
  if (rejection) {
    const number = playthrough.getMoves().length + 1;
    throw new InputError(`Move ${number} breaks the rules. ${rejection.message}`);
  }
  return playthrough;
}
