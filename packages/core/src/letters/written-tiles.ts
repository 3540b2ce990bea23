// How a word as it was written stands to its tiles: "l'école (f)" to LÉCOLE.
import { LIMITS } from "../limits.ts";
import { type Message, message } from "../messages.ts";
import { upperLetters } from "./letters.ts";
import { mainForm, withoutAccents } from "./written.ts";

// Unicode counts the apostrophe ʼ and Arabic's stretching stroke as letters.
const NOT_LETTERS = /^\p{M}+|(?:[^\p{L}\p{M}]|[ʼـ]|\p{Default_Ignorable_Code_Point})\p{M}*/gu;
const SIGN = /[^\p{L}\p{M} ]|ʼ/u;
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** The text without its spaces and signs. */
export function lettersIn(text: string): string {
  return text.replace(NOT_LETTERS, "").normalize("NFC");
}

/** Equal for the same letters in any case, whichever language's rules cased them. */
function caseless(letters: string): string {
  return upperLetters(letters).join("").replaceAll("İ", "I").replaceAll("Ĳ", "IJ");
}

/** Why a written form cannot stand for an answer's tiles; `null` when it can, or there is none. */
export function checkWritten(
  letters: readonly string[],
  written: string | undefined,
): Message | null {
  if (written === undefined) return null;
  const [answer, characters] = [letters.join(""), [...written].length];
  const limit = LIMITS.writtenCharacters;
  if (characters > limit) {
    const english = `The written form of ${answer} has ${characters} characters; the limit is ${limit}.`;
    return message("input.written-too-long", { answer, characters, limit }, english);
  }
  const shown = written.replace(UNPRINTABLE, "\ufffd");
  if (shown === written && spells(mainForm(written), answer)) return null;
  const english = `The written form "${shown}" does not spell ${answer}.`;
  return message("input.bad-written", { answer, written: shown }, english);
}

/** Tiles may lack the word's accents, but may not add any. */
function spells(main: string, answer: string): boolean {
  const letters = lettersIn(main);
  const forms = [letters, withoutAccents(letters)].map(caseless);
  return !/\p{Nd}/u.test(main) && forms.includes(caseless(answer));
}

/**
 * The `written` field for an answer that its author gave as `text`. There is one only where the
 * tiles lose something: a sign, a bracket, an alternative, mixed case or an accent. An aside that is
 * past the limit is left out.
 */
export function writtenFor(text: string, answer: string): { written?: string } {
  const isPlain = (form: string): boolean =>
    !SIGN.test(form) &&
    !(/\p{Lu}/u.test(form) && /(?!ß)\p{Ll}/u.test(form)) &&
    (form.toUpperCase() === answer || caseless(lettersIn(form)) === caseless(answer));
  if (isPlain(text)) return {};
  const written = checkWritten([answer], text) ? mainForm(text) : text;
  return written !== text && (isPlain(written) || checkWritten([answer], written))
    ? {}
    : { written };
}
