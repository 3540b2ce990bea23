import { lowered } from "./language.ts";
import { spelledForm } from "./slashes.ts";

/** An answer for young readers. Capitals among small letters are its spelling, and stay: "Paris". */
export function inSmallLetters(text: string, language?: string): string {
  return /\p{Ll}/u.test(text) ? text : lowered(text, language);
}

/** An answer for a voice, which would spell out capitals and read out brackets and slashes. */
export function spokenAnswer(text: string, language?: string): string {
  return inSmallLetters(spelledForm(text) || text, language);
}
