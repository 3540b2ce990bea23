import { days, hashes } from "virtual:schedule";
import { InputError, localDate } from "@wordtangle/core";
import { Schedule } from "@wordtangle/io";

async function fetchWeek(week: number): Promise<string> {
  const response = await fetch(`weeks/${week}-${hashes[week]}.txt`).catch(() => null);
  if (response?.ok) return response.text();
  throw new InputError("That day’s puzzles are not on this device yet. Go online to get them.");
}

/** A reader of the dailies that fetches each week once, when it is first asked for. */
export function fetchingSchedule(): Schedule {
  const weeks: string[] = [];
  return new Schedule(days, async (week) => {
    weeks[week] ??= await fetchWeek(week);
    return weeks[week];
  });
}

/** The dailies. */
export const schedule: Schedule = fetchingSchedule();

/** The player's own date. */
export const today = (): string => localDate(Date.now());

/** A date in words: "Tuesday 1 December", unless other parts are asked for. */
export function formatDate(
  date: string,
  parts: Intl.DateTimeFormatOptions = { weekday: "long", day: "numeric", month: "long" },
): string {
  return new Date(`${date}T12:00`).toLocaleDateString("en-GB", parts);
}
