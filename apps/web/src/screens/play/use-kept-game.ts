import type { SavedGame } from "@wordtangle/io";
import { useState } from "preact/hooks";
import { progress } from "../../platform/progress.ts";
import { type Loaded, useAsync } from "../../ui/use-async.ts";

/**
 * A game for an address that does not name one. Its id is noted in the history entry, so a reload
 * or Back returns to it. `open` is called on a first visit, and by `again`.
 */
export function useKeptGame(
  open: () => Promise<SavedGame>,
): Loaded<SavedGame> & { again: () => void } {
  const [round, setRound] = useState(0);
  const loaded = useAsync(async () => {
    const { hash } = location;
    const id = round === 0 && history.state?.game;
    const game = (id && (await progress.find(id))) || (await open());
    if (location.hash === hash) history.replaceState({ game: game.record.id }, "");
    return game;
  }, [round]);
  return { ...loaded, again: () => setRound(round + 1) };
}
