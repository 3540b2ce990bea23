import { days, weeks } from "../generated/schedule.ts";
import { Schedule } from "./schedule.ts";

/** The schedule as text, seven days to an item, for a site to publish as separate files. */
export const SCHEDULE_WEEKS: readonly string[] = weeks;

/** How many days are scheduled. */
export const SCHEDULE_DAYS: number = Number(days);

/** The whole schedule, from memory. */
export function builtInSchedule(): Schedule {
  return new Schedule(SCHEDULE_DAYS, (week) => SCHEDULE_WEEKS[week]!);
}
