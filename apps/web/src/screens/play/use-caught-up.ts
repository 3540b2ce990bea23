import type { SavedGame } from "@wordtangle/io";
import { useState } from "preact/hooks";
import { progress } from "../../platform/progress.ts";
import { useWindowEvents } from "../../ui/use-window-events.ts";

/**
 * The game, or a copy that another tab has taken further; it looks whenever this tab is returned
 * to. Give both fields to `Game`.
 */
export function useCaughtUp(opened: SavedGame): { game: SavedGame; key: number } {
  const [{ game, key }, show] = useState({ game: opened, key: 0 });
  useWindowEvents(["focus", "visibilitychange"], async () => {
    const found = !document.hidden && (await progress.find(game.record.id));
    if (!found) return;
    // The store may be behind this tab, if a move is being saved just now.
    const [there, here] = [found.playthrough, game.playthrough];
    const finishedThere = there.getStatus() !== "playing" && here.getStatus() === "playing";
    if (finishedThere || there.getMoves().length > here.getMoves().length) {
      show({ game: found, key: key + 1 });
    }
  });
  return { game, key };
}
