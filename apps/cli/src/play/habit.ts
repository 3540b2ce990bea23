import {
  addDays,
  computeStats,
  counted,
  dailyId,
  type Kind,
  localDate,
  type Status,
} from "@wordtangle/core";
import type { SavedGames } from "@wordtangle/io";
import { LISTED_KINDS, terminalGame } from "../games/games.ts";

/** How the player stands with one of today's games. */
export interface Standing {
  readonly kind: Kind;
  readonly name: string;
  readonly status: Status;
  readonly streak: number;
}

export async function standings(progress: SavedGames, date: string): Promise<Standing[]> {
  const results = await progress.results();
  return Promise.all(
    LISTED_KINDS.map(async (kind) => ({
      kind,
      name: terminalGame(kind).name,
      status: (await progress.find(dailyId(kind, date)))?.playthrough.getStatus() ?? "playing",
      streak: computeStats(results, kind, date).streak,
    })),
  );
}

/** The live streaks, and what is left of today or else the time to the next games. */
export function habitLines(today: readonly Standing[]): string[] {
  const streaks = today
    .filter(({ streak }) => streak > 0)
    .map(({ name, streak }) => `${name} ${counted(streak, "day")}`);
  const left = today.filter(({ status }) => status === "playing").map(({ name }) => name);
  return [
    ...(streaks.length > 0 ? [`Streak: ${streaks.join(", ")}.`] : []),
    left.length > 0
      ? `Left today: ${left.join(", ")}.`
      : `That is all of today's games. The next come in ${timeToMidnight()}.`,
  ];
}

function timeToMidnight(): string {
  const now = Date.now();
  // Without a zone, a date and time are read on the player's own clock.
  const minutes = Math.ceil((Date.parse(`${addDays(localDate(now), 1)}T00:00`) - now) / 60_000);
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && counted(hours, "hour"), rest && counted(rest, "minute")]
    .filter(Boolean)
    .join(" ");
}
