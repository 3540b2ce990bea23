import type { GamePlaythrough } from "@wordtangle/core";
import { takesLantern } from "@wordtangle/core/internal";
import type { SaveStore } from "@wordtangle/io";
import { hasPerson, type Modes } from "../output/modes.ts";

const FOLDER = "preferences/lantern/";

/**
 * Sets the lantern as the flag or the link says, or else as a person last chose. A script neither
 * sets nor gets that preference. Returns a switch for it, if no move has been played yet.
 */
export async function offerLantern(
  playthrough: GamePlaythrough,
  modes: Modes,
  store: SaveStore,
  notify: (message: string) => void,
): Promise<(() => void) | undefined> {
  if (!takesLantern(playthrough)) return undefined;
  const isOn = (): boolean => Boolean(playthrough.getView().lantern);
  if (playthrough.getMoves().length > 0) {
    const isTooLate = (modes.lantern ?? isOn()) !== isOn() && playthrough.getStatus() === "playing";
    if (isTooLate)
      notify(`This game was begun ${isOn() ? "by" : "without the"} lantern, and stays so.`);
    return undefined;
  }
  // Writes go in order, and one that fails only loses the preference.
  let keeping = Promise.resolve();
  const choose = (lantern: boolean): void => {
    playthrough.allow({ lantern });
    if (!hasPerson(modes)) return;
    keeping = keeping.then(() => store.write(`${FOLDER}chosen.json`, `${lantern}`)).catch(() => {});
  };
  if (modes.lantern !== undefined) choose(modes.lantern);
  else if (modes.linkAsksForLantern) playthrough.allow({ lantern: true });
  else if (hasPerson(modes)) {
    const [entry] = await store.entries(FOLDER).catch(() => []);
    if (entry?.[1] === "true") playthrough.allow({ lantern: true });
  }
  return () => choose(!isOn());
}
