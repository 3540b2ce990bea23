import { addDays } from "@wordtangle/core";
import { FIRST_DAILY, placeInSchedule } from "../daily/place.ts";
import { days } from "../generated/daily-answers.ts";

const DAYS_AHEAD = 30;

/** The lower-case answers of the dailies from today to 30 days on, under one theme or under any. */
export function comingAnswers(today: string, theme?: string): Set<string> {
  const answers = Array.from({ length: DAYS_AHEAD + 1 }, (_, ahead) => addDays(today, ahead))
    .filter((date) => date >= FIRST_DAILY)
    .flatMap((date) => {
      const { week, day } = placeInSchedule(date, days.length);
      const [title, ...words] = days[7 * week + day]!.split(",");
      return theme === undefined || theme === title ? words : [];
    });
  return new Set(answers);
}
