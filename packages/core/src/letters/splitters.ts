// How each version of Unicode splits text into letters, whichever version the runtime has.

import { splitsVary, VIRAMAS_OF_15_1, VIRAMAS_OF_17 } from "./graphemes.ts";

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

/** Whether text is a stack of consonants that some version of Unicode counts as one letter. */
export function isConjunct(text: string): boolean {
  if (!splitsVary(text)) return false;
  const parts = unicodeSplitters()[2]!(text);
  return parts.slice(0, -1).every(splitsVary);
}
