import { lowerLettersIn } from "../letters/language.ts";
import { compareLetters } from "../letters/letters.ts";
import { withoutAccents } from "../letters/written.ts";
import { tidied } from "./right-forms.ts";
import type { SpellPuzzle } from "./spell-puzzle.ts";

/**
 * A test's accented letters, and its Latin ones beyond A to Z, in alphabetical order. Keys for the
 * letters of another script would spell its words out.
 */
export function specialLetters({ words, language }: SpellPuzzle): string[] {
  const written = words.map(({ text }) => text).join(" ");
  // Each character once, since a list in practice may have thousands of words.
  const characters = [...new Set(written.match(/\P{M}\p{M}*/gu))].join(" ");
  const letters = new Set(lowerLettersIn(tidied(characters), language));
  const isSpecial = (letter: string): boolean =>
    /^(?![a-zĳ]$)\p{sc=Latin}/u.test(letter) || withoutAccents(letter) !== letter;
  return [...letters].filter(isSpecial).sort(compareLetters);
}
