import { addDays, daysBetween } from "../play/calendar.ts";
import type { Status } from "../play/playthrough.ts";
import type { GameDefinition, GamePlaythrough, Kind, ScoredGame } from "./kinds.ts";
import type { GameKind, GameRecord, PlayRecord } from "./record.ts";

/**
 * What statistics need to know of a WordTangle or a Jumble.
 *
 * @deprecated Use {@link PlayResult}, which takes in every game.
 */
export interface GameResult extends Omit<GameRecord, "puzzle" | "moves"> {
  readonly kind: GameKind;
  readonly status: Status;
  readonly stars: number;
  /** For a win: attempts over a proved par in Jumble, undos in WordTangle. Otherwise `null`. */
  readonly over: number | null;
}

/** What statistics need to know of a game of one kind, or by default of any. */
export interface PlayResult<K extends Kind = Kind> extends Omit<GameResult, "kind"> {
  readonly kind: K;
}

/** A player's record at one of the games. */
export interface Stats {
  readonly played: number;
  readonly won: number;
  /** How many of those wins were by lantern, if any were. */
  readonly wonByLantern?: number;
  /** Days in a row, up to today or yesterday, whose daily was begun on its own day and won. */
  readonly streak: number;
  readonly bestStreak: number;
  /**
   * Wins by attempts over par (Jumble) or by undos (WordTangle): 0, 1, 2, 3, 4, and 5 or more. For
   * Thread, by the words found before the pull, up to 6 or more.
   */
  readonly chart: readonly number[];
}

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

/** `computeStats` for a caller that holds the game's entry. */
export function statsWith(game: ScoredGame, results: Iterable<PlayResult>, today: string): Stats {
  const counted = firstResults(results, game.kind);
  const chart = new Array<number>(game.bars).fill(0);
  for (const { over } of counted) if (over !== null) chart[Math.min(over, game.bars - 1)]!++;
  const wins = counted.filter(({ status }) => status === "won");
  const wonByLantern = wins.filter(({ lantern }) => lantern).length;
  return {
    played: counted.length,
    won: wins.length,
    ...(wonByLantern > 0 && { wonByLantern }),
    ...streaksIn(counted, today),
    chart,
  };
}

/** One game's streak, without loading its rules. */
export function streakOf(results: Iterable<PlayResult>, kind: Kind, today: string): number {
  return streaksIn(firstResults(results, kind), today).streak;
}

function firstResults(results: Iterable<PlayResult>, kind: Kind): PlayResult[] {
  const firsts = new Map<string, PlayResult>();
  for (const result of results) {
    if (result.kind !== kind || result.status === "playing") continue;
    const known = firsts.get(result.id);
    if (!known || result.updatedAt < known.updatedAt) firsts.set(result.id, result);
  }
  return [...firsts.values()];
}

function streaksIn(results: PlayResult[], today: string): Pick<Stats, "streak" | "bestStreak"> {
  // Days are numbered from yesterday, since counting in dates is slow over years of games.
  const yesterday = addDays(today, -1);
  const onTheDay = new Map<number, boolean>();
  for (const { status, daily, startedOn, startedAt, updatedAt } of results) {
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
  return { streak: runEndingOn(onTheDay.has(1) ? 1 : 0), bestStreak };
}
