import type { Difficulty } from "@wordtangle/core";
import { nextThemedTangle, THEMES, themedTangle } from "@wordtangle/io/themes";
import { thisPlayer } from "../files/saves.ts";
import { undoBudget } from "../input/numbers.ts";
import type { Modes } from "../output/modes.ts";
import { report } from "../output/streams.ts";
import { wrapped } from "../output/text.ts";
import { playOne } from "../play/session.ts";

interface Options extends Modes {
  readonly theme?: string;
  readonly difficulty?: Difficulty;
  readonly undos?: string;
  readonly seed?: string;
}

export async function tangle(options: Options): Promise<void> {
  const { theme, difficulty, seed } = options;
  const undos = options.undos === undefined ? undefined : undoBudget("--undos", options.undos);
  const puzzle =
    seed === undefined
      ? await nextThemedTangle({ theme, difficulty, undos }, thisPlayer())
      : themedTangle({ seed, theme, difficulty, undos });
  return playOne(options, puzzle, difficulty);
}

export function themes(modes: Modes): void {
  report(modes, { themes: THEMES }, wrapped(THEMES.join(", "), 78));
}
