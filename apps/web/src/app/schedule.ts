import { days, hashes } from "virtual:schedule";
import { InputError, localDate } from "@wordtangle/core";
import { Schedule } from "@wordtangle/io";

const weeks = new Map<number, string>();

async function readWeek(week: number): Promise<string> {
  if (!weeks.has(week)) {
    const response = await fetch(`weeks/${week}-${hashes[week]}.txt`).catch(() => null);
    if (!response?.ok) {
      throw new InputError("That day's puzzles are not on this device yet. Go online to get them.");
    }
    weeks.set(week, await response.text());
  }
  return weeks.get(week)!;
}

/** The dailies. Each week is fetched when it is first asked for. */
export const schedule: Schedule = new Schedule(days, readWeek);

/** The player's own date. */
export const today = (): string => localDate(Date.now());

/** A date in words: "Tuesday 1 December", unless other parts are asked for. */
export function formatDate(
  date: string,
  parts: Intl.DateTimeFormatOptions = { weekday: "long", day: "numeric", month: "long" },
): string {
  return new Date(`${date}T12:00`).toLocaleDateString("en-GB", parts);
}
