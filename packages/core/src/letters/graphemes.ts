// Where one letter ends is not settled for every script. Unicode 15.1 joined consonants across a
// virama in six Indian scripts, and Unicode 17 in Khmer, Burmese and others, so two runtimes can
// split one word differently. This file holds what does not depend on the runtime.

import { LIMITS } from "../limits.ts";

export const VIRAMAS_OF_15_1 = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d";
export const VIRAMAS_OF_17: string = `${VIRAMAS_OF_15_1}\u1039\u17d2\u1a60\u1b44\u1bab\ua9c0\uaaf6\u{10a3f}\u{11133}\u{113d0}\u{1193e}\u{11a47}\u{11a99}\u{11f42}`;
/** With those of Gurmukhi, Tamil, Kannada and Sinhala, which a later version may join. */
const VIRAMAS = `${VIRAMAS_OF_17}\u0a4d\u0bcd\u0ccd\u0dca`;
const VIRAMA = new RegExp(`[${VIRAMAS}]`, "u");

/** Whether two runtimes might split this text into different letters. */
export function splitsVary(text: string): boolean {
  return VIRAMA.test(text);
}

/**
 * Splits text into known tiles, the longest first; `null` if they do not spell it. Tiles that were
 * cut under one version of Unicode give that version's letters, whichever this runtime has: had the
 * version broken the text inside a longer tile, it would have broken that tile too.
 */
export function splitByTiles(text: string, tiles: Iterable<string>): string[] | null {
  const known = new Set(tiles);
  const sizes = [...new Set(Array.from(known, ({ length }) => length))].sort((a, b) => b - a);
  const letters: string[] = [];
  for (let at = 0; at < text.length; at += letters.at(-1)!.length) {
    const size = sizes.find((each) => known.has(text.slice(at, at + each)));
    if (!size || letters.length > LIMITS.answerLetters) return null;
    letters.push(text.slice(at, at + size));
  }
  return letters;
}
