import { computeStats, dailyId, type Kind, type Status } from "@wordtangle/core";
import { KINDS } from "../../games/games.ts";
import { progress } from "../../platform/progress.ts";

/** How far the player has got with one daily. */
export interface Standing {
  readonly state: Status | "new";
  readonly stars: number;
}

/** The standing of one of a day's dailies. */
export interface DaysGame extends Standing {
  readonly kind: Kind;
}

/** One of today's dailies, with its game's streak. */
export interface TodaysGame extends DaysGame {
  readonly streak: number;
}

/** Each game's streak, in days. */
export type Streaks = ReadonlyMap<Kind, number>;

/** Reads one daily's standing. One that has only been opened is still new. */
export async function readStanding(kind: Kind, date: string): Promise<Standing> {
  const game = await progress.find(dailyId(kind, date));
  if (!game?.record.moves.length) return { state: "new", stars: 0 };
  const { status, stars } = game.playthrough.getView();
  return { state: status, stars };
}

/** A day's dailies, in the table's order. No other game is read. */
export function readDay(date: string): Promise<DaysGame[]> {
  return Promise.all(KINDS.map(async (kind) => ({ ...(await readStanding(kind, date)), kind })));
}

/** This takes seconds when thousands of games have yet to be summarized. */
export async function readStreaks(today: string): Promise<Streaks> {
  const results = await progress.results();
  return new Map(KINDS.map((kind) => [kind, computeStats(results, kind, today).streak]));
}

/** Today's dailies with their streaks. */
export async function readToday(today: string): Promise<TodaysGame[]> {
  const [streaks, games] = await Promise.all([readStreaks(today), readDay(today)]);
  return games.map((game) => ({ ...game, streak: streaks.get(game.kind)! }));
}

/** The dailies that are still to be finished. */
export function leftOf<Game extends Standing>(games: readonly Game[]): Game[] {
  return games.filter(({ state }) => state === "new" || state === "playing");
}
