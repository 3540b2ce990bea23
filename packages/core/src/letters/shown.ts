import { lowered } from "./language.ts";
import { spelledForm } from "./slashes.ts";

/** An answer for young readers. Capitals among small letters are its spelling, and stay: "Paris". */
export function inSmallLetters(text: string, language?: string): string {
  return /\p{Ll}/u.test(text) ? text : lowered(text, language);
}

/** Whether most words were written with small letters, so that "I" or "TV" among them is spelt so. */
export function isMostlySmall(words: readonly { readonly written?: string }[]): boolean {
  return 2 * words.filter(({ written = "" }) => /\p{Ll}/u.test(written)).length > words.length;
}

/** An answer for a voice, which would spell out capitals and read out brackets and slashes. */
export function spokenAnswer(text: string, language?: string): string {
  return inSmallLetters(spelledForm(text) || text, language);
}
