import { daysBetween, isDate, refuse } from "@wordtangle/core";
import { quoted } from "../text/printable.ts";

/** The date of the first daily. */
export const FIRST_DAILY = "2026-12-01";

/** Where a date's puzzles stand in a schedule. */
export interface SchedulePlace {
  readonly week: number;
  /** The day within that week, from 0. */
  readonly day: number;
  /** The date lies past the schedule's end, so the place is an earlier date's. */
  readonly rerun: boolean;
}

/** Finds a date in a schedule of so many days. Throws an `InputError` before the first daily. */
export function placeInSchedule(date: string, days: number): SchedulePlace {
  const first = FIRST_DAILY;
  if (!isDate(date)) {
    const text = String(date);
    refuse(
      "daily.not-a-date",
      { text, example: first },
      `${quoted(text)} is not a date such as ${first}.`,
    );
  }
  const day = daysBetween(first, date);
  if (day < 0) {
    refuse(
      "daily.too-early",
      { date, first },
      `There is no daily for ${date}: they begin on ${first}.`,
    );
  }
  // Reruns go round in whole weeks, so that Monday stays easy.
  const source = day < days ? day : day % (days - (days % 7));
  return { week: Math.floor(source / 7), day: source % 7, rerun: source !== day };
}
