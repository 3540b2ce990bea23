import { addDays, daysBetween } from "../play/calendar.ts";
import type { Status } from "../play/playthrough.ts";
import type { GameDefinition, GamePlaythrough, Kind } from "./kinds.ts";
import type { GameKind, GameRecord, PlayRecord } from "./record.ts";

/** What statistics need to know of one game. */
export interface GameResult extends Omit<GameRecord, "puzzle" | "moves"> {
  readonly kind: GameKind;
  readonly status: Status;
  readonly stars: number;
  /** For a win: attempts over a proved par in Jumble, undos in WordTangle. Otherwise `null`. */
  readonly over: number | null;
}

/** A `GameResult` of one game, or by default of any. */
export interface PlayResult<K extends Kind = Kind> extends Omit<GameResult, "kind"> {
  readonly kind: K;
}

/** A player's record at one of the games. */
export interface Stats {
  readonly played: number;
  readonly won: number;
  /** Days in a row, up to today or yesterday, whose daily was begun on its own day and won. */
  readonly streak: number;
  readonly bestStreak: number;
  /**
   * Wins by attempts over par (Jumble) or by undos (WordTangle): 0, 1, 2, 3, 4, and 5 or more. For
   * Thread, by the words found before the pull, up to 6 or more.
   */
  readonly chart: readonly number[];
}

const BARS: { readonly [K in Kind]: number } = { thread: 7, tangle: 6, jumble: 6 };
/** A game may run over midnight, but one picked up days later is archive play. */
const STREAK_GRACE = 48 * 3_600_000;

/** `resultOf` for a caller that holds the game's entry. */
export function resultWith<K extends Kind>(
  game: GameDefinition<K>,
  record: PlayRecord,
  playthrough: GamePlaythrough,
): PlayResult<K> {
  const { puzzle: _puzzle, moves: _moves, ...identity } = record;
  const view = playthrough.getView();
  const over = view.status === "won" ? game.over(view) : null;
  return { ...identity, kind: game.kind, status: view.status, stars: view.stars, over };
}

/** Statistics for one game. Each id counts once, by the result that was reached first. */
export function computeStats(results: Iterable<PlayResult>, kind: Kind, today: string): Stats {
  const firsts = new Map<string, PlayResult>();
  for (const result of results) {
    if (result.kind !== kind || result.status === "playing") continue;
    const known = firsts.get(result.id);
    if (!known || result.updatedAt < known.updatedAt) firsts.set(result.id, result);
  }
  const chart = new Array<number>(BARS[kind]).fill(0);
  // Days are numbered from yesterday, since counting in dates is slow over years of games.
  const yesterday = addDays(today, -1);
  const onTheDay = new Map<number, boolean>();
  let won = 0;
  for (const { status, over, daily, startedOn, startedAt, updatedAt } of firsts.values()) {
    if (status === "won") won++;
    if (over !== null) chart[Math.min(over, chart.length - 1)]!++;
    if (daily === startedOn && updatedAt - startedAt < STREAK_GRACE)
      onTheDay.set(daysBetween(yesterday, daily), status === "won");
  }
  const runEndingOn = (last: number): number => {
    let days = 0;
    while (onTheDay.get(last - days)) days++;
    return days;
  };
  let bestStreak = 0;
  for (const day of onTheDay.keys()) {
    if (!onTheDay.get(day + 1)) bestStreak = Math.max(bestStreak, runEndingOn(day));
  }
  const streak = runEndingOn(onTheDay.has(1) ? 1 : 0);
  return { played: firsts.size, won, streak, bestStreak, chart };
}
