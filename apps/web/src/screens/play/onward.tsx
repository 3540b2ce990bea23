import type { KeptGame } from "@wordtangle/io";
import { isLeft, readDay } from "@wordtangle/io/internal/progress";
import type { JSX } from "preact";
import { DAILIES, hasDaily } from "../../games/games.ts";
import { useCurrent } from "../../platform/changes.ts";
import { progress } from "../../platform/progress.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import SharePuzzle from "../share/share-puzzle.tsx";

/** Where to go from a finished game: after a daily, the next of today's; or else a new game. */
export default function Onward({ game }: { game: KeptGame }): JSX.Element | null {
  const { puzzle, daily, lantern } = game.record;
  const { value: next } = useCurrent(async (today) => {
    const left = daily && (await readDay(progress, today)).find(isLeft);
    if (left)
      return { route: `#/daily/${left.kind}/${today}`, label: DAILIES[left.kind].dailyName };
    return hasDaily(puzzle.kind)
      ? { route: DAILIES[puzzle.kind].moreRoute, label: t("Play another") }
      : { route: "#/", label: t("Today’s puzzles") };
  });
  if (!next) return null;
  return (
    <>
      <a class="button" href={next.route}>
        {next.label}
        <Icon name="next" />
      </a>
      {hasDaily(puzzle.kind) && (
        <a class="button" href="#/stats">
          <Icon name="chart" />
          {t("Stats")}
        </a>
      )}
      {!daily && <SharePuzzle puzzle={puzzle} lantern={lantern} />}
    </>
  );
}
