// This is not in the game's definition, so that a page can list a begun Jumble without its rules.
import { maskLetters } from "../play/strong-words.ts";
import type { JumbleView } from "./jumble-playthrough.ts";

/** An arrangement as it may be written or spoken. Only the tiles in play go unmasked. */
export function shownLetters(
  view: Pick<JumbleView, "letters" | "solution">,
  letters: readonly string[] = view.letters,
): string[] {
  return maskLetters(letters, view.solution ? [view.solution] : []);
}
