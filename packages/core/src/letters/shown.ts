import { answerText, type WrittenAnswer } from "./language.ts";
import { mainForm } from "./written.ts";

const SMALL_LETTER = /\p{Ll}/u;

/**
 * `answerText` for answers that are listed together. Where any was written with small letters, the
 * plain ones get them too, so that the list reads evenly.
 */
export function answerTexts(
  words: readonly (WrittenAnswer & { readonly language?: string })[],
): string[] {
  const hasSmall = words.some(({ written = "" }) => SMALL_LETTER.test(written));
  return words.map((word) =>
    hasSmall && !word.written ? lowered(answerText(word), word.language) : answerText(word),
  );
}

/** An answer for young readers. Capitals among small letters are its spelling, and stay: "Paris". */
export function inSmallLetters(text: string, language?: string): string {
  return SMALL_LETTER.test(text) ? text : lowered(text, language);
}

/** An answer for a voice, which would spell out capitals and read out brackets and slashes. */
export function spokenAnswer(text: string, language?: string): string {
  return inSmallLetters(mainForm(text) || text, language);
}

/** Text in lower case, by its language's rules. */
export function lowered(text: string, language = "en"): string {
  // Only the first part of a tag bears on case, and the rest might be one that Intl refuses.
  return text.toLocaleLowerCase(language.split("-")[0] || "en");
}
