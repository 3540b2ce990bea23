// Where one letter ends is not settled for every script. Unicode 15.1 joined consonants across a
// virama in six Indian scripts, and Unicode 17 in Khmer, Burmese and others, so two runtimes can
// split one word differently. This file holds what does not depend on the runtime.

import { LIMITS } from "./limits.ts";

const VIRAMAS_OF_15_1 = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d";
const VIRAMAS_OF_17 = `${VIRAMAS_OF_15_1}\u1039\u17d2\u1a60\u1b44\u1bab\ua9c0\uaaf6\u{10a3f}\u{11133}\u{113d0}\u{1193e}\u{11a47}\u{11a99}\u{11f42}`;
/** With those of Gurmukhi, Tamil, Kannada and Sinhala, which a later version may join. */
const VIRAMAS = `${VIRAMAS_OF_17}\u0a4d\u0bcd\u0ccd\u0dca`;
const VIRAMA = new RegExp(`[${VIRAMAS}]`, "u");
/** The vowel signs of Burmese and its neighbours that are letters of their own. */
const LONE_MARKS = String.raw`[\u102b\u102c\u1038\u1062-\u1064\u1067-\u106d\u1083\u1087-\u108c\u108f\u109a-\u109c\u1a61\u1a63\u1a64\uaa7b\uaa7d]`;
const CLINGS = String.raw`(?!${LONE_MARKS})[\p{M}\p{Grapheme_Extend}\p{Emoji_Modifier}\u0e33\u0eb3\u1160-\u11ff]|\u200d\p{Extended_Pictographic}?`;

/** Splits normalised text into letters. */
export type Splitter = (text: string) => string[];

function splitterJoining(viramas: string): Splitter {
  const conjunct = String.raw`[${viramas}]\u200d?(?![\0-\u08ff])\p{L}`;
  const letter = new RegExp(
    String.raw`\r\n|\p{Cc}|(?:\p{Regional_Indicator}{2}|[^])(?:${conjunct}|${CLINGS})*`,
    "gu",
  );
  return (text) => text.match(letter) ?? [];
}

let splitters: readonly Splitter[] | undefined;

/** How Unicode 17, 15.1 and 15.0 split text, for reading what was written under each of them. */
export function unicodeSplitters(): readonly Splitter[] {
  splitters ??= [VIRAMAS_OF_17, VIRAMAS_OF_15_1, ""].map(splitterJoining);
  return splitters;
}

/** Whether two runtimes might split this text into different letters. */
export function splitsVary(text: string): boolean {
  return VIRAMA.test(text);
}

/** Whether text is a stack of consonants that some version of Unicode counts as one letter. */
export function isConjunct(text: string): boolean {
  if (!splitsVary(text)) return false;
  const parts = unicodeSplitters()[2]!(text);
  return parts.slice(0, -1).every(splitsVary);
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
