import { splitLetters } from "@wordtangle/core";

// Hebrew, Arabic, Syriac, Thaana and N'Ko, and the presentation forms of the first two.
const WORD = "[\\u0590-\\u065f\\u066e-\\u06ef\\u06fa-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]+";
const PHRASE = new RegExp(`${WORD}(?:(?:[,.:;'"-] ?| )${WORD})*`, "g");

/**
 * A line of the game screen with its right-to-left phrases turned round. Few terminals do this, and
 * those that do would mirror the board too, so the screen asks them not to. Letters that each stand
 * alone are tiles, and stay where they were drawn.
 */
export function inVisualOrder(line: string): string {
  return line.replace(PHRASE, (phrase) => {
    const areTiles = phrase.split(" ").every((word) => splitLetters(word).length === 1);
    return areTiles ? phrase : splitLetters(phrase).reverse().join("");
  });
}

/** Tiles from left to right as they are drawn, which for a right-to-left word is last to first. */
export function leftToRight<T>(tiles: readonly T[], direction: "rtl" | undefined): readonly T[] {
  return direction === "rtl" ? [...tiles].reverse() : tiles;
}
