import { daysBetween, InputError, isDate } from "@wordtangle/core";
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
  if (!isDate(date)) throw new InputError(`${quoted(date)} is not a date such as ${FIRST_DAILY}.`);
  const day = daysBetween(FIRST_DAILY, date);
  if (day < 0) throw new InputError(`There is no daily for ${date}: they begin on ${FIRST_DAILY}.`);
  // Reruns go round in whole weeks, so that Monday stays easy.
  const source = day < days ? day : day % (days - (days % 7));
  return { week: Math.floor(source / 7), day: source % 7, rerun: source !== day };
}
