import { addDays, daysBetween, type PracticeToday } from "@wordtangle/core";
import { formatDate } from "../../platform/clock.ts";
import { t, tn } from "../../ui/words.ts";

/** The heading of a list. */
export const titleOf = ({ title }: { title: string }): string => title || t("My words");

/** Whose practice it is and which way round, where either is worth saying. */
export function subtitleOf(learner: string, reverse?: boolean): string {
  const parts = [learner && `\u2068${learner}\u2069`, reverse && t("The other way round")];
  return parts.filter(Boolean).join(" · ");
}

/** Whether the day's session has words left. */
export const isWaiting = ({ due, new: fresh }: PracticeToday): boolean => due + fresh > 0;

/** "14 due, 6 new", or when there will be more. */
export function todaysWork(today: PracticeToday): string {
  const { due, new: fresh, comeBack, day } = today;
  if (due > 0 && fresh > 0) return t("{due} due, {fresh} new", { due, fresh });
  if (due > 0) return tn("1 due", "{count} due", { count: due });
  if (fresh > 0) return tn("1 new", "{count} new", { count: fresh });
  return comeBack ? comeBackOn(comeBack, day) : t("Every word is set aside");
}

/** "Come back tomorrow", on a weekday, or on a date. */
export function comeBackOn(day: string, today: string): string {
  if (day === addDays(today, 1)) return t("Come back tomorrow");
  const parts = daysBetween(today, day) < 7 ? ({ weekday: "long" } as const) : undefined;
  return t("Come back on {day}", { day: formatDate(day, parts) });
}
