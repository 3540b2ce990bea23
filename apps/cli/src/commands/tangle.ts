import type { Difficulty } from "@wordtangle/core";
import { THEMES, themedTangle } from "@wordtangle/io/themes";
import { seedOr, undoBudget } from "../input/numbers.ts";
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

export function tangle(options: Options): Promise<void> {
  const { theme, difficulty } = options;
  const undos = options.undos === undefined ? undefined : undoBudget("--undos", options.undos);
  const puzzle = themedTangle({ seed: seedOr(options.seed), theme, difficulty, undos });
  return playOne(options, puzzle, difficulty);
}

export function themes(modes: Modes): void {
  report(modes, { themes: THEMES }, wrapped(THEMES.join(", "), 78));
}
