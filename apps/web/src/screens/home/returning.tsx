import { loadLanguage } from "../../ui/language.ts";
import { t } from "../../ui/words.ts";
import "./returning.css";
import { progress } from "../../platform/progress.ts";
import { Stars } from "../../ui/icon.tsx";
import { Streak, WhatIsLeft } from "../today/habit.tsx";
import { leftOf, readToday } from "../today/standing.ts";
import { KeepSafe } from "./keep-safe.tsx";
import { Unfinished } from "./unfinished.tsx";

const actions = () =>
  ({ new: t("Play"), playing: t("Resume"), won: t("Solved"), lost: t("Review") }) as const;

/** The parts of Home that come from saves. A first visit has none, and never loads this. */
export async function readReturning(today: string) {
  const [games, begun, dismissed] = await Promise.all([
    readToday(today),
    progress.begun(),
    progress.dismissed(),
    loadLanguage("rest"),
  ]);
  const left = leftOf(games);
  const worthKeeping =
    begun.length > 0 || games.some(({ state, streak }) => state !== "new" || streak > 0);
  return {
    whatIsLeft: <WhatIsLeft games={games} />,
    cards: new Map(
      games.map((game) => [
        game.kind,
        {
          action: actions()[game.state],
          finished: !left.includes(game),
          rating: game.state === "won" && <Stars count={game.stars} />,
          streak: <Streak days={game.streak} />,
        },
      ]),
    ),
    below: (
      <>
        <Unfinished
          begun={begun.filter(({ record }) => record.daily !== today)}
          dismissed={dismissed}
        />
        {worthKeeping && <KeepSafe />}
      </>
    ),
  };
}
