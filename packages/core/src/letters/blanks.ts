// Every board loads this file, so it stays small: it trusts a written form to spell its tiles, which
// `checkWritten` has made sure of, and only counts letters.
import { spacedAnswer, splitWords, type Writing, type WrittenAnswer } from "./language.ts";

/** Text in brackets of any kind. */
export const ASIDE: RegExp = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|【[^【】]*】|<[^<>]*>/g;

/** The letters in text. ß, æ and œ count twice, since each may be on one tile or on two. */
const sizeOf = (text: string): number =>
  text
    .normalize("NFKD")
    .replace(/[ßæœ]/giu, "aa")
    .match(/(?![ʼـ])\p{L}/gu)?.length ?? 0;

/**
 * A `_` for each tile, with the answer's spaces, apostrophes, hyphens and dots: `_'_____` for
 * "l'école (f)". Nothing else of the written form shows.
 */
export function blanksOf(
  tiles: readonly string[],
  { lengths, written = "" }: Omit<WrittenAnswer, "answer">,
): string {
  // A word after a slash is on no tile, though the phrase may go on: "el/la artista".
  const bare = written
    .replace(ASIDE, "")
    .replace(ASIDE, "")
    .replace(/ ?\/ ?-?\p{L}+/gu, "");
  const left = tiles.map(sizeOf);
  // `spare` is how many letters of the latest tile the written form has yet to reach.
  let [blanks, spare] = ["", 0];
  for (const character of bare) {
    const isSign = /['’ʼ.\p{Pd}]/u.test(character);
    if (isSign || (character === " " && left.length > 0)) blanks += character;
    else if (left.length === 0 && spare <= 0 && !/\p{M}/u.test(character)) break;
    spare -= sizeOf(character);
    while (spare < 0 && left.length > 0) {
      spare += left.shift()!;
      blanks += "_";
    }
  }
  if (left.length === 0) return blanks.replace(/ +/g, " ").trim();
  return spacedAnswer(
    tiles.map(() => "_"),
    lengths,
  );
}

/** Each word of an answer as its tiles, or whatever stands for them, with the signs among them. */
export function fillBlanks<T>(tiles: readonly T[], writing: Writing): (T | string)[][] {
  const rest = [...tiles];
  const fill = (word: string): (T | string)[] =>
    [...word].map((sign) => (sign === "_" ? rest.shift()! : sign));
  return writing.blanks?.split(" ").map(fill) ?? splitWords(tiles, writing.lengths);
}

/** An answer's length as a crossword gives it: "5", "3, 2, 3", "2-2" or "1'5". */
export function enumeration(tiles: number, { blanks, lengths = [tiles] }: Writing): string {
  return (
    blanks?.replace(/_+/g, ({ length }) => `${length}`).replaceAll(" ", ", ") ?? lengths.join(", ")
  );
}
