import { days, hashes } from "virtual:schedule";
import { InputError } from "@wordtangle/core";
import { type Daily, placeInSchedule } from "@wordtangle/io";
import { formatDate } from "./clock.ts";
import { fetchText } from "./fetch-text.ts";

const weeks: (readonly Daily[] | undefined)[] = [];

/** A week's puzzles, which the build has checked. */
async function fetchWeek(week: number, cache?: RequestCache): Promise<readonly Daily[]> {
  const text = await fetchText(`weeks/${week}-${hashes[week]}.txt`, cache);
  if (text?.startsWith("[{") && text.endsWith("}]")) return JSON.parse(text);
  // The browser's own cache may have kept a host's wrong answer.
  if (text && !cache) return fetchWeek(week, "reload");
  throw new InputError("That day’s puzzles are not on this device yet. Go online to get them.");
}

/** A date's puzzles. Each week is fetched once, unless it is asked for `afresh`. */
export async function dailyOf(date: string, { afresh = false } = {}): Promise<Daily> {
  const { week, day, rerun } = placeInSchedule(date, days);
  if (afresh || !weeks[week]) weeks[week] = await fetchWeek(week);
  const daily = weeks[week][day]!;
  return { ...daily, date, rerun: rerun || daily.rerun };
}

/** "Friday 25 December · medium", or just the date while its puzzles are not known. */
export function describeDay(date: string, daily?: Daily): string {
  return [formatDate(date), daily?.difficulty, daily?.rerun && "rerun"].filter(Boolean).join(" · ");
}
