import { InputError, isDate } from "@wordtangle/core";
import type { KeptGame } from "@wordtangle/io";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { hasDaily } from "../../games/games.ts";
import { useCurrent } from "../../platform/changes.ts";
import { openDaily } from "../../platform/open-daily.ts";
import type { ScreenProps } from "../../platform/router.ts";
import { saver } from "../../platform/saver.ts";
import { dailyOf, describeDay } from "../../platform/schedule.ts";
import { lazy } from "../../ui/lazy.tsx";
import { ErrorPage } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { t } from "../../ui/words.ts";
import { SavedGameScreen } from "./saved-game.tsx";

const ScoreToBeat = lazy(() => import("../challenge/score-to-beat.tsx"));

/**
 * `#/daily/KIND/DATE`, perhaps with a friend's score and `lantern` after it. The date is in the
 * address, so a game that runs past midnight keeps it.
 */
export function DailyScreen({
  args: [kind = "", date = "", ...more],
}: ScreenProps): JSX.Element | null {
  const opened = useRef<{ game: KeptGame; beat: unknown } | null>(null);
  // One that cannot be opened is tried again as the day turns, or the tab is returned to.
  const { value, error } = useCurrent(async (today) => {
    if (!hasDaily(kind) || !isDate(date)) throw new InputError(t("There is no such daily."));
    if (opened.current) return opened.current;
    const game = await openDaily(kind, date, today);
    if (more.includes("lantern")) game.playthrough.allow({ lantern: true });
    const score = more.find((part) => part !== "lantern");
    const beat = score
      ? await (await import("../challenge/keep-score.ts")).keepScoreToBeat(saver, game, score)
      : game.context?.beat;
    opened.current = { game, beat };
    return opened.current;
  });
  // A saved game holds its own puzzle, so it does not wait for this.
  const { value: daily } = useCurrent(() => dailyOf(date));
  if (error) return <ErrorPage message={sayError(error)} />;
  if (!value) return null;
  const { game, beat } = value;
  return (
    <>
      {typeof beat === "string" && hasDaily(kind) && <ScoreToBeat kind={kind} code={beat} />}
      <SavedGameScreen game={game} subtitle={describeDay(date, daily)} beat={beat} />
    </>
  );
}
