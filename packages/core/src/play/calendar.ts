import { requireArgument } from "../errors.ts";

const DAY = 86_400_000;

// Dates are YYYY-MM-DD text. Arithmetic goes through UTC, where every day has 24 hours.
const midnight = (date: string): number => Date.parse(`${date}T00:00:00Z`);

/** The date on the player's own calendar at a moment given in milliseconds, as YYYY-MM-DD. */
export function localDate(time: number): string {
  const moment = new Date(time);
  requireArgument(!Number.isNaN(moment.getTime()), "time", "Date.now()");
  const day = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
  return new Date(day).toISOString().slice(0, 10);
}

/** Whether text is a real date written as YYYY-MM-DD. */
export function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? midnight(text) : -1;
  // Some engines read 30 February as a day in March.
  return time >= 0 && new Date(time).getUTCDate() === Number(text.slice(8));
}

/** The date so many days later, or earlier if `days` is negative. */
export function addDays(date: string, days: number): string {
  const moment = new Date(midnight(date) + days * DAY);
  requireArgument(!Number.isNaN(moment.getTime()), "a date", '"YYYY-MM-DD"');
  return moment.toISOString().slice(0, 10);
}

/** The days from one date to another; negative when `to` comes first. */
export function daysBetween(from: string, to: string): number {
  return (midnight(to) - midnight(from)) / DAY;
}

/** The day of the week, from 0 for Monday to 6 for Sunday. */
export function weekdayOf(date: string): number {
  return (new Date(midnight(date)).getUTCDay() + 6) % 7;
}
