import { loadLanguage } from "../../ui/language.ts";
import { t } from "../../ui/words.ts";
import "./returning.css";
import { progress } from "../../platform/progress.ts";
import { Icon, Stars } from "../../ui/icon.tsx";
import { Streak, WhatIsLeft } from "../today/habit.tsx";
import { leftOf, readToday, type TodaysGame } from "../today/standing.ts";
import { KeepSafe } from "./keep-safe.tsx";
import { Unfinished } from "./unfinished.tsx";

/** What a daily's card shows in place of Play and of the puzzle's size. It keeps its height. */
function cardOf({ state, stars, streak }: TodaysGame) {
  const isOver = state === "won" || state === "lost";
  return {
    action: isOver ? (
      <span class="look-back">
        <span class="button">{t("Review")}</span>
        <Icon name="next" />
      </span>
    ) : state === "playing" ? (
      <span class="button primary">{t("Resume")}</span>
    ) : undefined,
    detail: (isOver || streak > 0) && (
      <span class="so-far">
        {state === "won" && <Stars count={stars} />}
        {state === "lost" && t("Lost")}
        <Streak days={streak} />
      </span>
    ),
  };
}

/** The parts of Home that come from saves. A first visit has none, and never loads this. */
export async function readReturning(today: string) {
  const [games, begun, dismissed] = await Promise.all([
    readToday(today),
    progress.begun(),
    progress.dismissed(),
    loadLanguage("rest"),
  ]);
  const hasFinished = leftOf(games).length < games.length || games.some(({ streak }) => streak > 0);
  return {
    whatIsLeft: <WhatIsLeft games={games} />,
    cards: new Map(games.map((game) => [game.kind, cardOf(game)])),
    hasFinished,
    below: (
      <>
        <Unfinished
          begun={begun.filter(({ record }) => record.daily !== today)}
          dismissed={dismissed}
        />
        {(hasFinished || begun.length > 0) && <KeepSafe />}
      </>
    ),
  };
}
