import "./habit.css";
import { type DailyState, isLeft, untilTomorrow } from "@wordtangle/io/internal/progress";
import type { JSX } from "preact";
import { useToday } from "../../platform/clock.ts";
import { Icon } from "../../ui/icon.tsx";
import { t, tn } from "../../ui/words.ts";

const FLAME = "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 2.5-5 0 2 1 3 2 3C9 9 9 5 12 2";

/** A streak with its flame, or nothing while there is none. */
export function Streak({ days }: { days: number }): JSX.Element | null {
  if (days === 0) return null;
  return (
    <span class="streak">
      <Icon path={FLAME} />
      {tn("1-day streak", "{count}-day streak", { count: days })}
    </span>
  );
}

function allDone(): string {
  const { hours, minutes } = untilTomorrow(Date.now());
  return hours === 0
    ? t("All done. New puzzles in {minutes} min.", { minutes })
    : t("All done. New puzzles in {hours} h {minutes} min.", { hours, minutes });
}

/** What is left of today or, when nothing is, the time to the next dailies. */
export function WhatIsLeft({ games }: { games: readonly DailyState[] }): JSX.Element {
  useToday();
  const left = games.filter(isLeft);
  return (
    <span class="what-is-left">
      {games.map((game) => (
        <i key={game.kind} class={isLeft(game) ? undefined : "done"} />
      ))}
      <span>
        {left.length > 0
          ? tn("1 puzzle left today", "{count} puzzles left today", { count: left.length })
          : allDone()}
      </span>
    </span>
  );
}
