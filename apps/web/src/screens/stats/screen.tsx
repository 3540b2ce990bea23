import { computeStats, DAILY_KINDS } from "@wordtangle/core";
import type { JSX } from "preact";
import { useCurrent } from "../../platform/changes.ts";
import { progress } from "../../platform/progress.ts";
import type { ScreenProps } from "../../platform/router.ts";
import { Page } from "../../ui/page.tsx";
import { sayError } from "../../ui/say.ts";
import { useAsync } from "../../ui/use-async.ts";
import { t } from "../../ui/words.ts";
import { GameStats } from "./game-stats.tsx";
import { Transfer } from "./transfer.tsx";
import "./stats.css";

/** Only thousands of games that are not yet in the summary take this long. */
const SLOW_MILLISECONDS = 500;

/** #/stats: the player's record, with Export and Import. #/stats/export starts at Export. */
export default function StatsScreen({ args: [part] }: ScreenProps): JSX.Element {
  const { value: games, error } = useCurrent(async (today) => {
    const results = await progress.results();
    return DAILY_KINDS.map((kind) => ({ kind, stats: computeStats(results, kind, today) }));
  });
  const { value: isSlow } = useAsync(
    () => new Promise<boolean>((resolve) => setTimeout(resolve, SLOW_MILLISECONDS, true)),
    [],
  );
  return (
    <Page title={t("Stats")} class="wide stack stats">
      {error && <p class="card center">{sayError(error)}</p>}
      {isSlow && !games && !error && <p class="muted center">{t("Working…")}</p>}
      {games && (
        <>
          <div class="stats-games">
            {games.map((game) => (
              <GameStats key={game.kind} {...game} />
            ))}
          </div>
          <p class="muted center">
            {t("A streak counts each daily that you open on its own day and win within 48 hours.")}
          </p>
          <Transfer
            focused={part === "export"}
            hasGames={games.some(({ stats }) => stats.played > 0)}
          />
        </>
      )}
    </Page>
  );
}
