import type { PlayRecord } from "@wordtangle/core";
import { isLeft, readDay } from "@wordtangle/io/internal/progress";
import type { JSX } from "preact";
import { GAMES } from "../../games/games.ts";
import { useCurrent } from "../../platform/changes.ts";
import { progress } from "../../platform/progress.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../ui/words.ts";
import SharePuzzle from "../share/share-puzzle.tsx";

/** Where to go from a finished game: after a daily, the next of today's; or else a new game. */
export default function Onward({ record }: { record: PlayRecord }): JSX.Element | null {
  const { puzzle, daily } = record;
  const { value: next } = useCurrent(async (today) => {
    const left = daily && (await readDay(progress, today)).find(isLeft);
    return left
      ? { route: `#/daily/${left.kind}/${today}`, label: GAMES[left.kind].dailyName }
      : { route: GAMES[puzzle.kind].moreRoute, label: t("Play another") };
  });
  if (!next) return null;
  return (
    <>
      <a class="button" href={next.route}>
        {next.label}
        <Icon name="next" />
      </a>
      <a class="button" href="#/stats">
        <Icon name="chart" />
        {t("Stats")}
      </a>
      {!daily && <SharePuzzle puzzle={puzzle} />}
    </>
  );
}
