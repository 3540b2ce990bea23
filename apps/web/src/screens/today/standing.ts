import { computeStats, dailyId, type Kind, type Status } from "@wordtangle/core";
import { KINDS } from "../../games/games.ts";
import { progress } from "../../platform/progress.ts";

/** How far the player has got with one daily. */
export interface Standing {
  readonly state: Status | "new";
  readonly stars: number;
}

/** One of today's dailies, with its game's streak. */
export interface TodaysGame extends Standing {
  readonly kind: Kind;
  readonly streak: number;
}

/** Reads one daily's standing. One that has only been opened is still new. */
export async function readStanding(kind: Kind, date: string): Promise<Standing> {
  const game = await progress.find(dailyId(kind, date));
  if (!game?.record.moves.length) return { state: "new", stars: 0 };
  const { status, stars } = game.playthrough.getView();
  return { state: status, stars };
}

/** Today's dailies, in the table's order. */
export async function readToday(today: string): Promise<TodaysGame[]> {
  const results = await progress.results();
  return Promise.all(
    KINDS.map(async (kind) => ({
      ...(await readStanding(kind, today)),
      kind,
      streak: computeStats(results, kind, today).streak,
    })),
  );
}

/** The dailies that are still to be finished. */
export function leftOf(games: readonly TodaysGame[]): TodaysGame[] {
  return games.filter(({ state }) => state === "new" || state === "playing");
}
