import { lowerLettersIn } from "../letters/language.ts";
import { mainForm } from "../letters/written.ts";

/** What a voice is given of a word. Capitals would be spelt out, which is the answer. */
export function spokenForm(text: string, language?: string): string {
  return lowerLettersIn(mainForm(text), language).join("");
}

/** How long a word with no clue and no voice is shown before it is covered, in milliseconds. */
export function lookingTime(text: string): number {
  return 2_500 + 200 * text.length;
}
