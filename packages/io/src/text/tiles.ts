import {
  isConjunct,
  splitLetters,
  splitsVary,
  unicodeSplitters,
  upperLetters,
} from "@wordtangle/core";

const BETWEEN_LETTERS = /[\s,;"\u00ad\u200b\p{Bidi_Control}]+/u;

/** Reads a grid row as its tiles. */
export type LetterReading = (text: string) => string[];

/** The upper-case letters of a grid row or an answer, whatever stands between them. */
export function parseLetters(text: string): string[] {
  if (!BETWEEN_LETTERS.test(text)) return upperLetters(text);
  return text.split(BETWEEN_LETTERS).flatMap(upperLetters);
}

/** An answer as a game file's puzzle holds it. */
export function parseAnswer(text: string): string {
  return parseLetters(text).join("").normalize("NFC");
}

/**
 * The ways to read a grid's text, the likeliest first. Most text has one. Where versions of Unicode
 * disagree, rows are spaced, but older ones were not: the caller takes the reading that fits the
 * grid's width and answers.
 */
export function letterReadings(grid: string): LetterReading[] {
  if (!splitsVary(grid)) return [parseLetters];
  const asSpaced = (run: string): string[] => (isConjunct(run) ? [run] : splitLetters(run));
  return [asSpaced, ...unicodeSplitters()].map(
    (split) => (text) =>
      text
        .split(BETWEEN_LETTERS)
        .flatMap((run) => split(run.normalize("NFC")))
        .map((letter) => upperLetters(letter).join("")),
  );
}
