import "./summary.css";
import { challengeCode, gameOf, readChallenge, scoreOf } from "@wordtangle/core";
import type { KeptGame } from "@wordtangle/io";
import { readToday } from "@wordtangle/io/internal/progress";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { hasDaily } from "../../games/games.ts";
import { linkTo } from "../../platform/address.ts";
import { useCurrent } from "../../platform/changes.ts";
import { askToKeepSaves } from "../../platform/lasting-storage.ts";
import { gameRoute, progress } from "../../platform/progress.ts";
import { sayResult } from "../../ui/say.ts";
import { Comparison } from "../challenge/comparison.tsx";
import { ShareResult } from "../share/share-result.tsx";
import { Streak, WhatIsLeft } from "../today/habit.tsx";

/** Under a finished game's outcome: a friend's score, the streak, the day, and the result to share. */
export default function Summary({ game, beat }: { game: KeptGame; beat?: unknown }): JSX.Element {
  const { daily } = game.record;
  const view = game.playthrough.getView();
  const { value: games } = useCurrent((today) => readToday(progress, today));
  useEffect(() => void askToKeepSaves(), []);
  const [score, friends] = [scoreOf(view), readChallenge(beat)];
  const route = `${gameRoute(game)}/${challengeCode(score)}${view.lantern ? "/lantern" : ""}`;
  const link = daily ? `\n${linkTo(route)}` : "";
  return (
    <>
      {friends && hasDaily(view.kind) && (
        <Comparison kind={view.kind} yours={score} friends={friends} />
      )}
      <div class="summary-day">
        {games && hasDaily(view.kind) && (
          <>
            <Streak days={games.find(({ kind }) => kind === view.kind)!.streak} />
            <WhatIsLeft games={games} />
          </>
        )}
      </div>
      <ShareResult text={sayResult(gameOf(view.kind), view, daily) + link} />
    </>
  );
}
