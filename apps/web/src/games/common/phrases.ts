import { splitWords } from "@wordtangle/core";
import { t, tn } from "../../ui/words.ts";

/** Letters for a screen reader to spell out, with a pause between words. */
export function spelt(letters: readonly string[], lengths?: readonly number[]): string {
  return splitWords(letters, lengths)
    .map((word) => word.join(" ").trim())
    .filter(Boolean)
    .join(", ");
}

/** How long an answer is: "5 letters", or for a phrase "8 letters (3, 2, 3)". */
export function sizeOf(letters: number, lengths?: readonly number[]): string {
  if (lengths)
    return tn("1 letter ({lengths})", "{count} letters ({lengths})", {
      count: letters,
      lengths: lengths.join(", "),
    });
  return tn("1 letter", "{count} letters", { count: letters });
}

/** The class that keeps a set's "lower case" off an answer whose capitals are its spelling. */
export function caseOf(answer: string): string | undefined {
  return /\p{Ll}/u.test(answer) ? "own-case" : undefined;
}

/** What a screen reader calls a board: its title, if it has one, and then these sentences. */
export function boardLabel(title: string | undefined, ...sentences: string[]): string {
  return (title ? `${title}. ` : "") + sentences.join(" ");
}

/** What a game's own keys do, and then the key that every game shares. */
export function withHintKey(keys: string, hintsOff?: boolean): string {
  return hintsOff ? keys : `${keys} ${t("The ? key gives a hint.")}`;
}

/** Text with a full stop, so that it does not run into what is said next. */
export function asSentence(text: string): string {
  return /[.?!…。؟]$/.test(text) ? text : `${text}.`;
}
