import type { KeptGame } from "@wordtangle/io";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Game, type GameProps } from "../../games/game.tsx";
import { hasDaily } from "../../games/games.ts";
import { IconButton } from "../../ui/icon.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { t } from "../../ui/words.ts";
import { useCaughtUp } from "./use-caught-up.ts";

const Summary = lazy(() => import("./summary.tsx"));
// The buttons wait for the summary above them, or it would push them from under a finger.
const Onward = lazy(async () => (await Promise.all([import("./onward.tsx"), Summary.load()]))[0]);
const ShareDialog = lazy(() => import("../share/share-dialog.tsx"));

let pause: ReturnType<typeof setTimeout> | undefined;

/**
 * With its parts fetched during play, the closing panel is drawn whole and nothing shifts. Their
 * styles make the browser restyle the page, so they wait until the player's hand has stopped.
 */
function fetchEndingAtPause(): void {
  clearTimeout(pause);
  pause = setTimeout(() => Onward.load().catch(() => {}), 400);
}

/**
 * A game that is kept, with ways to share it, to its lessons and, once it is over, to other games.
 * `beat` is a friend's score, as a link carries it.
 */
export function SavedGameScreen(
  props: GameProps & { game: KeptGame; beat?: unknown },
): JSX.Element {
  const { game, key } = useCaughtUp(props.game);
  const { kind } = game.playthrough;
  const [sharing, setSharing] = useState(false);
  return (
    <>
      <Game
        key={key}
        tools={
          <>
            <IconButton
              icon="share"
              label={t("Send to a friend")}
              onClick={() => setSharing(true)}
            />
            {hasDaily(kind) && (
              <IconButton icon="help" label={t("How to play")} href={`#/learn/${kind}`} />
            )}
          </>
        }
        summary={<Summary game={game} beat={props.beat} />}
        after={<Onward game={game} />}
        onMove={fetchEndingAtPause}
        {...props}
        game={game}
      />
      {sharing && (
        <ShareDialog
          record={{ ...game.record, lantern: game.playthrough.getView().lantern }}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}
