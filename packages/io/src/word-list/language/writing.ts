import { ASIDE } from "@wordtangle/core/internal";

/** A character of Chinese or Japanese, which put no spaces between words. */
export const EAST_ASIAN: RegExp = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const EVERY_EAST_ASIAN = new RegExp(EAST_ASIAN, "gu");

/** How many characters of Chinese or Japanese some text has. */
export function countEastAsian(text: string): number {
  return text.match(EVERY_EAST_ASIAN)?.length ?? 0;
}

/** Counts words, without initials or anything in brackets. Two East Asian characters count as one. */
export function countWords(text: string): number {
  const bare = text.slice(0, 200).replace(ASIDE, "");
  const words = bare.split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word) && !/^.\.$/.test(word));
  return Math.max(words.length, Math.floor(countEastAsian(bare) / 2));
}

/** Whether text begins with a small letter. */
export function isLowerCase(text = ""): boolean {
  return /^[\s¿¡]*\p{Ll}/u.test(text);
}

/** Whether the first letter of some text is Latin. */
export function isLatin(text: string): boolean {
  return /^\P{L}*\p{sc=Latin}/u.test(text);
}
