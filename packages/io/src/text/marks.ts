import { LIMITS } from "@wordtangle/core";
import { printable } from "./printable.ts";

// Normalising a run of marks takes quadratic time. Codes that are dropped cannot break up a run.
const MARK = /[\p{M}\p{Bidi_Control}\ufeff]/u;
const TOO_MANY_MARKS = new RegExp(`${MARK.source}{${LIMITS.letterMarks + 1}}`, "u");

/** Why text with such a run is refused, to follow "has". */
export const PAST_MARK_LIMIT: string = `more than the limit of ${LIMITS.letterMarks} combining marks on one letter`;

/** Printable ASCII has no marks, no codes and one normal form, so the slow searches can be skipped. */
const isPlain = (text: string): boolean => !/[^ -~]/.test(text);

/** Where text first has too many marks in a row to be normalised; -1 if nowhere. */
export function findMarkPile(text: string): number {
  return isPlain(text) ? -1 : text.search(TOO_MANY_MARKS);
}

/** A title, hint or answer in the one form that it has in files, links and saves alike. */
export function tidy(text: string): string {
  if (isPlain(text)) return text.trim();
  return printable(text.replaceAll("\ufeff", "")).trim().normalize("NFC");
}
