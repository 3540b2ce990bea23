import { requireArgument } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { splitByTiles, splitsVary } from "./graphemes.ts";
import { unicodeSplitters } from "./splitters.ts";

// Below U+0300 no character combines with its neighbour, so the slow segmenter can be skipped.
const NEEDS_SEGMENTER = /[^ -\u02ff]/;
// Nor, once normalised, do Greek, Cyrillic, kana, Han or Hangul syllables.
const NORMAL_NEEDS_SEGMENTER =
  /[^ -\u02ff\u0370-\u0482\u1e00-\u1fff\u3041-\u3096\u30a1-\u30ff\u4e00-\u9fff\uac00-\ud7a3]/;
const NOT_A_LETTER = /^[\p{Cf}\p{Grapheme_Extend}]|[\s\p{Cc}\p{Cs}\p{Bidi_Control}#,;"]/u;
const SEGMENTER_WINDOW = 512;
let segmenter: Intl.Segmenter | undefined;

/** Such text needs no care letter by letter, which would slow the reading of many saves. */
const isAToZ = (text: string): boolean => typeof text === "string" && /^[A-Za-z]+$/.test(text);

/** Splits text into letters: NFC-normalised graphemes, in their original case. */
export function splitLetters(text: string): string[] {
  requireArgument(typeof text === "string", "a word", "a string");
  if (!NEEDS_SEGMENTER.test(text)) return text.split("");
  const normal = text.normalize("NFC");
  if (normal.length === 1 || !NORMAL_NEEDS_SEGMENTER.test(normal)) return normal.split("");
  // Firefox has had a segmenter only since version 125.
  if (!Intl.Segmenter) return unicodeSplitters()[0]!(normal);
  segmenter ??= new Intl.Segmenter("en", { granularity: "grapheme" });
  const letters: string[] = [];
  // Node 20 segments in quadratic time, so long text goes through in windows. The last two
  // graphemes of a window may be cut short, and are read again with the next.
  for (let from = 0, size = SEGMENTER_WINDOW; from < normal.length; ) {
    const found = Array.from(segmenter.segment(normal.slice(from, from + size)), (s) => s.segment);
    const whole = from + size < normal.length ? found.slice(0, -2) : found;
    for (const letter of whole) {
      letters.push(letter);
      from += letter.length;
    }
    size = whole.length === 0 ? size * 2 : SEGMENTER_WINDOW;
  }
  return letters;
}

/** Splits a puzzle's word as its tiles were split, which another runtime may have done. */
export function splitLike(word: string, tiles: () => Iterable<string>): string[] {
  return (splitsVary(word) && splitByTiles(word, tiles())) || splitLetters(word);
}

/**
 * Splits text into upper-case letters, as tiles show them. Each letter stays one letter, so that
 * grids and answers agree: ß becomes ẞ, and a ligature such as ﬁ is left alone.
 */
export function upperLetters(text: string): string[] {
  if (isAToZ(text)) return text.toUpperCase().split("");
  return splitLetters(text).map((letter) =>
    letter === "ß" ? "ẞ" : recased(letter, letter.toUpperCase()),
  );
}

/** Splits text into lower-case letters, as Jumble uses them. ς becomes σ: tiles show both as Σ. */
export function lowerLetters(text: string): string[] {
  if (isAToZ(text)) return text.toLowerCase().split("");
  return splitLetters(text).map((letter) =>
    letter === "ς" ? "σ" : recased(letter, letter.toLowerCase()),
  );
}

/** Whether these letters, written side by side, read as others: क् before त is one letter. */
export function lettersFuse(letters: readonly string[]): boolean {
  return splitLetters(letters.join("")).some((letter, at) => letter !== letters[at]);
}

function recased(letter: string, cased: string): string {
  if (cased === letter) return letter;
  const parts = splitLetters(cased);
  return parts.length === 1 ? parts[0]! : letter;
}

/** Whether a grapheme can stand on a tile: visible by itself, and no part of a file's syntax. */
export function isTileLetter(letter: string): boolean {
  if (letter.length === 1 && isAToZ(letter)) return true;
  if ([...letter].length > LIMITS.letterMarks + 1) return false;
  // Most marks cling to the letter before them, but some, as in Burmese, stand alone.
  return !NOT_A_LETTER.test(letter) && splitLetters(`A${letter}`).length > 1;
}

/**
 * Orders letters as the sort rules do: by base letter, then by accent (n, ñ, o). No locale takes
 * part, so a saved game replays the same everywhere.
 */
export function compareLetters(a: string, b: string): number {
  if (a === b) return 0;
  return a.normalize("NFD") < b.normalize("NFD") ? -1 : 1;
}

/** Text that is equal for two words exactly when they are anagrams. */
export function anagramKey(letters: readonly string[]): string {
  return letters.toSorted().join(" ");
}
