export { hasOvertaken } from "./copies.ts";
export {
  type DailyState,
  finishedDay,
  isLeft,
  readDay,
  readStreaks,
  readToday,
  type Streaks,
  type TodaysGame,
  untilTomorrow,
} from "./day.ts";
export { openShareCode } from "./open-share-code.ts";
export { keepScoreToBeat } from "./score-to-beat.ts";
