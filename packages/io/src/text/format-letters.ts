import { lettersFuse, splitsVary } from "@wordtangle/core";

/** A grid row as text. Letters are spaced only where some runtime might split them otherwise. */
export function formatLetters(letters: readonly string[]): string {
  return letters.join(letters.some(splitsVary) || lettersFuse(letters) ? " " : "");
}
