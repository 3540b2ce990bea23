import { dailyId, type GamePuzzle, type Kind, refuse } from "@wordtangle/core";
import type { DailyOutline, Schedule } from "./schedule.ts";

/** Where a player's games are kept, such as a `Progress`. */
export interface DailyKeeper<K extends Kind, Game> {
  find(id: string): Promise<Game | null>;
  begin(puzzle: GamePuzzle<K>, options: { daily?: string }): Game | Promise<Game>;
}

/** Which daily to open. */
export interface DailyRequest<K extends Kind> {
  readonly kind: K;
  readonly date: string;
  /** The player's date. When it is given, a later daily is refused unless it has been begun. */
  readonly today?: string;
  /** Deals the puzzle afresh, as a game that counts for no streak. */
  readonly practice?: boolean;
}

/**
 * The player's game of a daily: the one begun already, or else a new one. A begun game holds its own
 * puzzle, so it opens without waiting for the schedule; `day` is `null` if that cannot be read.
 */
export async function openDaily<K extends Kind, Game>(
  keeper: DailyKeeper<K, Game>,
  schedule: Schedule,
  { kind, date, today = date, practice = false }: DailyRequest<K>,
): Promise<{ game: Game; day: Promise<Omit<DailyOutline, "puzzles"> | null> }> {
  const begun = practice ? null : await keeper.find(dailyId(kind, date));
  if (begun) return { game: begun, day: schedule.peek(date).catch(() => null) };
  if (date > today) refuse("daily.not-out", { date }, "That daily is not out yet.");
  const { puzzle, ...day } = await schedule.puzzle(kind, date);
  const game = await keeper.begin(puzzle, practice ? {} : { daily: date });
  return { game, day: Promise.resolve(day) };
}
