import { DAILY_KINDS, type DailyKind, dailyId, type GameView, type Status } from "@wordtangle/core";
import { streakOf } from "@wordtangle/core/internal";
import type { SavedGames } from "./saved-games.ts";

/** How far the player has got with one daily. */
export interface DailyState {
  readonly kind: DailyKind;
  readonly state: Status | "new";
  readonly stars: number;
}

/** One of today's dailies, with its game's streak. */
export interface TodaysGame extends DailyState {
  readonly streak: number;
}

/** Each game's streak, in days. */
export type Streaks = ReadonlyMap<DailyKind, number>;

/** A day's dailies. One that has only been opened is still new. No other game is read. */
export function readDay(games: SavedGames, date: string): Promise<DailyState[]> {
  return Promise.all(
    DAILY_KINDS.map(async (kind): Promise<DailyState> => {
      const game = await games.find(dailyId(kind, date));
      if (!game?.record.moves.length) return { kind, state: "new", stars: 0 };
      const { status, stars } = game.playthrough.getView();
      return { kind, state: status, stars };
    }),
  );
}

/** The last view of each of a day's dailies, or `null` while any is still to be finished. */
export async function finishedDay(games: SavedGames, date: string): Promise<GameView[] | null> {
  const found = await Promise.all(DAILY_KINDS.map((kind) => games.find(dailyId(kind, date))));
  const views = found.flatMap((game) => game?.playthrough.getView() ?? []);
  const finished = views.filter(({ status }) => status !== "playing");
  return finished.length === DAILY_KINDS.length ? finished : null;
}

/** This takes seconds when thousands of games have yet to be summarized. */
export async function readStreaks(games: SavedGames, today: string): Promise<Streaks> {
  const results = await games.results();
  return new Map(DAILY_KINDS.map((kind) => [kind, streakOf(results, kind, today)]));
}

/** Today's dailies with their streaks. */
export async function readToday(games: SavedGames, today: string): Promise<TodaysGame[]> {
  const [streaks, day] = await Promise.all([readStreaks(games, today), readDay(games, today)]);
  return day.map((game) => ({ ...game, streak: streaks.get(game.kind)! }));
}

/** Whether a daily is still to be finished. */
export function isLeft({ state }: DailyState): boolean {
  return state === "new" || state === "playing";
}

/** The time until the player's own midnight, rounded up to a minute. */
export function untilTomorrow(now: number): { hours: number; minutes: number } {
  const minutes = Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now) / 60_000);
  return { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
}
