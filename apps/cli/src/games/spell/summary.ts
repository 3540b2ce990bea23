import type { SpellView } from "@wordtangle/core";
import { printable } from "@wordtangle/io";

const OUTCOMES = { found: "right", hinted: "hinted", missed: "missed" } as const;

/** "Word 3 of 10", or for a word that has come again, how many more will. */
export function placeOf({ word, of, again, toRepeat }: SpellView): string {
  if (again) return toRepeat > 0 ? `Once more, with ${toRepeat} to follow` : "Once more";
  return of === 1 ? "The word" : `Word ${(word ?? of - 1) + 1} of ${of}`;
}

/** Every word of a finished test, with its clue and any misspelling. */
export function answerLines({ results }: SpellView): string[] {
  return results.map(({ outcome, text, clue, wrote }) => {
    const attempt = wrote ? ` (you wrote ${printable(wrote)})` : "";
    return `  ${OUTCOMES[outcome]} ${text}${clue && `: ${clue}`}${attempt}`;
  });
}
