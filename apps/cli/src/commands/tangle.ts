import type { Difficulty } from "@wordtangle/core";
import { THEMES, themedTangle } from "@wordtangle/io/themes";
import { wrapped } from "../draw/text.ts";
import { seedOr, undoBudget } from "../numbers.ts";
import { type Modes, report } from "../output.ts";
import { playOne } from "../table.ts";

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
