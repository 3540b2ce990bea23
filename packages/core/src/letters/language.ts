import { requireArgument } from "../errors.ts";
import { type Message, message } from "../messages.ts";
import { lowerLetters, splitLetters, upperLetters } from "./letters.ts";

/** How an answer is written, beyond its letters. */
export interface Writing {
  /** For a phrase, the number of letters in each of its words. */
  readonly lengths?: readonly number[];
  /** For an answer with a written form, a `_` for each tile among its signs: `___'_`. */
  readonly blanks?: string;
  /** The answers' language, as a BCP 47 tag such as `tr` or `nl-BE`. */
  readonly language?: string;
  /** Present when the letters run from right to left. */
  readonly direction?: "rtl";
}

// The blocks that Unicode sets aside for scripts written from right to left.
const RIGHT_TO_LEFT =
  /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const DOTTED_I = /^(tr|az|tt|crh|gag)\b/i;
const DUTCH = /^nl\b/i;

/** The way that text runs, going by its first letter. */
export function directionOf(text: string): "ltr" | "rtl" {
  return RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
}

/** The fields of a view that say how its answer is written. Those with nothing to say are left out. */
export function writingOf(answer: string, { lengths, language }: Writing): Writing {
  return {
    ...(lengths && { lengths }),
    ...(language && { language }),
    ...(directionOf(answer) === "rtl" && { direction: "rtl" }),
  };
}

/** `upperLetters` by a language's rules: Turkish i becomes İ, and Dutch IJ the one letter Ĳ. */
export function upperLettersIn(text: string, language = ""): string[] {
  if (DOTTED_I.test(language)) return upperLetters(text.normalize("NFC").replaceAll("i", "İ"));
  return upperLetters(joinDigraphs(text, language));
}

/** `lowerLetters` by a language's rules: Turkish I becomes ı, and Dutch ij the one letter ĳ. */
export function lowerLettersIn(text: string, language = ""): string[] {
  if (!DOTTED_I.test(language)) return lowerLetters(joinDigraphs(text, language));
  return lowerLetters(text.normalize("NFC").replaceAll("I", "ı").replaceAll("İ", "i"));
}

/** Unicode's ligature is one character, so every reader of a file or a link sees one tile. */
function joinDigraphs(text: string, language: string): string {
  return DUTCH.test(language) ? text.replace(/ij/gi, "ĳ") : text;
}

/**
 * An answer's letters, cased by `inCase`. Lengths that count I and J apart keep them apart, as a
 * Dutch phrase needs when one word ends in I and the next begins with J.
 */
export function phraseLetters(
  text: string,
  { lengths, language }: Writing,
  inCase: typeof upperLettersIn,
): string[] {
  const letters = inCase(text, language);
  return checkLengths(letters, lengths) && DUTCH.test(language ?? "") ? inCase(text) : letters;
}

/** A phrase's letters, or its blanks, in a group for each word. Without `lengths` there is one. */
export function splitWords<T>(letters: readonly T[], lengths?: readonly number[]): T[][] {
  const rest = [...letters];
  return (lengths ?? [rest.length]).map((length) => rest.splice(0, length));
}

/** An answer with a space between its words: TUG OF WAR. */
export function spacedAnswer(
  answer: string | readonly string[],
  lengths?: readonly number[],
): string {
  const letters = typeof answer === "string" ? splitLetters(answer) : answer;
  const words = splitWords(letters, checkLengths(letters, lengths) ? undefined : lengths);
  return words.map((word) => word.join("")).join(" ");
}

/** An answer, with what is known of how it is written. */
export interface WrittenAnswer {
  /** Its tiles. */
  readonly answer: string | readonly string[];
  readonly lengths?: readonly number[];
  readonly written?: string;
}

/** How an answer is shown anywhere but on tiles: as it was written, or else as TUG OF WAR. */
export function answerText({ answer, lengths, written }: WrittenAnswer): string {
  requireArgument(answer !== undefined, "word", "{ answer, lengths, written }");
  return written ?? spacedAnswer(answer, lengths);
}

/**
 * `answerText` for answers that are listed together. Where any was written with small letters, the
 * plain ones get them too, so that the list reads evenly.
 */
export function answerTexts(
  words: readonly (WrittenAnswer & { readonly language?: string })[],
): string[] {
  const hasSmall = words.some(({ written = "" }) => /\p{Ll}/u.test(written));
  return words.map((word) =>
    hasSmall && !word.written ? lowered(answerText(word), word.language) : answerText(word),
  );
}

/** Text in lower case, by its language's rules. */
export function lowered(text: string, language = "en"): string {
  // Only the first part of a tag bears on case, and the rest might be one that Intl refuses.
  return text.toLocaleLowerCase(language.split("-")[0] || "en");
}

/** Why word lengths do not fit an answer's letters; `null` when they do, or when none are given. */
export function checkLengths(
  letters: readonly string[],
  lengths: readonly number[] | undefined,
): Message | null {
  if (!lengths) return null;
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const whole = lengths.every((length) => Number.isInteger(length) && length > 0);
  if (whole && total === letters.length) return null;
  const answer = letters.join("");
  return message(
    "input.bad-lengths",
    { answer, lengths },
    `${answer} cannot be split into words of ${lengths.slice(0, 20).join(", ")} letters.`,
  );
}
