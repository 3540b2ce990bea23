import { days, hashes } from "virtual:schedule";
import { InputError } from "@wordtangle/core";
import { placeInSchedule, type Daily as StoredDaily } from "@wordtangle/io";
import { difficultyWord } from "../ui/names.ts";
import { t } from "../ui/words.ts";
import { formatDate } from "./clock.ts";
import { fetchText } from "./fetch-text.ts";

/** A day of the built-in schedule, which has a puzzle of every game. */
export type Daily = Required<StoredDaily>;

const fetched = new Map<string, Daily>();

/** A day's puzzles, which the build has checked. */
async function fetchDay(file: string, cache?: RequestCache): Promise<Daily> {
  const text = await fetchText(file, cache);
  if (text?.startsWith('{"date"') && text.endsWith("}")) return JSON.parse(text);
  // The browser's own cache may have kept a host's wrong answer.
  if (text && !cache) return fetchDay(file, "reload");
  throw new InputError(t("That day’s puzzles are not on this device yet. Go online to get them."));
}

/** A date's puzzles. Each day is fetched once, unless it is asked for `afresh`. */
export async function dailyOf(date: string, { afresh = false } = {}): Promise<Daily> {
  const { week, day, rerun } = placeInSchedule(date, days);
  const file = `days/${7 * week + day}-${hashes[week]}.txt`;
  const daily = (!afresh && fetched.get(file)) || (await fetchDay(file));
  fetched.set(file, daily);
  return { ...daily, date, rerun: rerun || daily.rerun };
}

/** "Friday 25 December · medium", or just the date while its puzzles are not known. */
export function describeDay(date: string, daily?: Daily): string {
  return [formatDate(date), daily && difficultyWord(daily.difficulty), daily?.rerun && t("rerun")]
    .filter(Boolean)
    .join(" · ");
}
