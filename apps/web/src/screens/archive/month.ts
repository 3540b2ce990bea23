import { addDays, weekdayOf } from "@wordtangle/core";

const firstOf = (date: string): string => `${date.slice(0, 7)}-01`;

/** Whether two dates fall in one month. */
export const sameMonth = (a: string, b: string): boolean => firstOf(a) === firstOf(b);

/** Every date of the month that holds `date`. */
export function daysOf(date: string): string[] {
  const days = Array.from({ length: 31 }, (_, day) => addDays(firstOf(date), day));
  return days.filter((day) => sameMonth(day, date));
}

/** The weeks, Monday first, that cover the month. The first and last may spill out of it. */
export function weeksOf(date: string): string[][] {
  const lead = weekdayOf(firstOf(date));
  return Array.from({ length: Math.ceil((lead + daysOf(date).length) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(firstOf(date), 7 * week + day - lead)),
  );
}

/** The same day of the next or previous month, or that month's last if it is shorter. */
export function stepMonth(date: string, step: 1 | -1): string {
  const days = daysOf(addDays(firstOf(date), step > 0 ? 31 : -1));
  return days[Number(date.slice(8)) - 1] ?? days.at(-1)!;
}

/** Where a key leads from a date, as in other calendars; `undefined` for any other key. */
export function dateAfterKey(date: string, key: string, isMirrored = false): string | undefined {
  if (key === "PageUp" || key === "PageDown") return stepMonth(date, key === "PageUp" ? -1 : 1);
  const steps: Record<string, number> = {
    ArrowLeft: isMirrored ? 1 : -1,
    ArrowRight: isMirrored ? -1 : 1,
    ArrowUp: -7,
    ArrowDown: 7,
    Home: -weekdayOf(date),
    End: 6 - weekdayOf(date),
  };
  return key in steps ? addDays(date, steps[key]!) : undefined;
}
