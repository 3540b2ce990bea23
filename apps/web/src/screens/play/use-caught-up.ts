import type { KeptGame } from "@wordtangle/io";
import { useRef, useState } from "preact/hooks";
import { useCurrent } from "../../platform/changes.ts";
import { inTime } from "../../ui/in-time.ts";

/** The game, or a copy that another tab has taken further. Give both fields to `Game`. */
export function useCaughtUp(opened: KeptGame): { game: KeptGame; key: number } {
  const [{ game, key }, show] = useState({ game: opened, key: 0 });
  const looks = useRef(0);
  useCurrent(async () => {
    // As it is first drawn, the game has only just been read.
    if (looks.current++ === 0) return;
    const { progress, hasOvertaken } = await inTime(import("../../platform/progress.ts"));
    const found = await progress.find(game.record.id);
    if (!found) return;
    // Another look may have caught up meanwhile, and the store is behind while a move is saved.
    show((last) =>
      hasOvertaken(found.playthrough, last.game.playthrough)
        ? { game: found, key: last.key + 1 }
        : last,
    );
  });
  return { game, key };
}
