import { computeStats } from "@wordtangle/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { progress } from "../../platform/progress.ts";
import { today } from "../../platform/schedule.ts";
import { Page } from "../../ui/page.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { GameStats } from "./game-stats.tsx";
import { Transfer } from "./transfer.tsx";
import "./stats.css";

/** #/stats: the player's record at both games, and moving it to another device. */
export default function StatsScreen(): JSX.Element {
  const [imports, setImports] = useState(0);
  const { value: results } = useAsync(() => progress.results(), [imports]);
  return (
    <Page title="Stats" class="wide stack stats">
      {results && (
        <>
          <div class="stats-games">
            <GameStats kind="tangle" stats={computeStats(results, "tangle", today())} />
            <GameStats kind="jumble" stats={computeStats(results, "jumble", today())} />
          </div>
          <p class="muted center">
            A streak counts dailies won on their own day. The archive never changes it.
          </p>
          <Transfer onImport={() => setImports((count) => count + 1)} />
        </>
      )}
    </Page>
  );
}
