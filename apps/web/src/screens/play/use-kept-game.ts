import type { KeptGame } from "@wordtangle/io";
import { useState } from "preact/hooks";
import { progress } from "../../platform/progress.ts";
import { remember } from "../../platform/router.ts";
import { type Loaded, useAsync } from "../../ui/use-async.ts";

/**
 * A game for an address that does not name one. Its id is noted in the history entry, so a reload or
 * Back returns to it. Failing that it is the game with the id `resume`, or else what `open` gives.
 * `again` always calls `open`.
 */
export function useKeptGame(
  open: () => Promise<KeptGame>,
  resume?: string,
): Loaded<KeptGame> & { again: () => void } {
  const [round, setRound] = useState(0);
  const loaded = useAsync(async () => {
    const { hash } = location;
    const id = round === 0 && (history.state?.game ?? resume);
    const game = (id && (await progress.find(id))) || (await open());
    if (location.hash === hash) remember({ game: game.record.id });
    return game;
  }, [round]);
  return { ...loaded, again: () => setRound(round + 1) };
}
