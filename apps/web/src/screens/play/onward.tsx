import { dailyId, type GameRecord } from "@wordtangle/core";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { progress } from "../../platform/progress.ts";
import { Icon } from "../../ui/icon.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { useAsync } from "../../ui/use-async.ts";

const SharePuzzle = lazy(() => import("../share/share-puzzle.tsx"));

/** Where to go from a finished game: the day's other daily if it is open, or else a new game. */
export default function Onward({ record }: { record: GameRecord }): JSX.Element | null {
  const { puzzle, daily } = record;
  const { value: next } = useAsync(async () => {
    const other = puzzle.kind === "tangle" ? "jumble" : "tangle";
    const status = daily && (await progress.find(dailyId(other, daily)))?.playthrough.getStatus();
    if (daily && (status ?? "playing") === "playing") {
      return [
        `#/daily/${other}/${daily}`,
        other === "jumble" ? "Daily Jumble" : "Daily WordTangle",
      ];
    }
    return [puzzle.kind === "tangle" ? "#/themes" : "#/jumble", "Play another"];
  }, []);
  // Some browsers put this to the player, so it waits until there is a result worth keeping.
  useEffect(() => void navigator.storage?.persist?.().catch(() => {}), []);
  if (!next) return null;
  return (
    <>
      <a class="button" href={next[0]}>
        {next[1]}
        <Icon name="next" />
      </a>
      <a class="button" href="#/stats">
        <Icon name="chart" />
        Stats
      </a>
      <SharePuzzle puzzle={puzzle} />
    </>
  );
}
