import { counted } from "@wordtangle/core";
import { isLeft, type TodaysGame, untilTomorrow } from "@wordtangle/io/internal/progress";
import { terminalGame } from "../games/games.ts";

const nameOf = ({ kind }: TodaysGame): string => terminalGame(kind).name;

/** The live streaks, and what is left of today or else the time to the next games. */
export function habitLines(today: readonly TodaysGame[]): string[] {
  const streaks = today
    .filter(({ streak }) => streak > 0)
    .map((game) => `${nameOf(game)} ${counted(game.streak, "day")}`);
  const left = today.filter(isLeft).map(nameOf);
  return [
    ...(streaks.length > 0 ? [`Streak: ${streaks.join(", ")}.`] : []),
    left.length > 0
      ? `Left today: ${left.join(", ")}.`
      : `That is all of today's games. The next come in ${timeToMidnight()}.`,
  ];
}

function timeToMidnight(): string {
  const { hours, minutes } = untilTomorrow(Date.now());
  return [hours && counted(hours, "hour"), minutes && counted(minutes, "minute")]
    .filter(Boolean)
    .join(" ");
}
