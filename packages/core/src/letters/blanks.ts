// Every board loads this, so it leans on `checkWritten` and does not take a word apart itself.
import { spacedAnswer, splitWords, type Writing, type WrittenAnswer } from "./language.ts";

/** Text in brackets of any kind. */
export const ASIDE: RegExp = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|【[^【】]*】|<[^<>]*>/g;

/** A length that is the same for text and its tiles, whether or not these have Œ as O and E. */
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
  let [blanks, owed] = ["", 0];
  for (const character of bare) {
    const isSign = /['’ʼ.\p{Pd}]/u.test(character);
    if (isSign || (character === " " && left.length > 0)) blanks += character;
    else if (left.length === 0 && owed <= 0 && !/\p{M}/u.test(character)) break;
    for (owed -= sizeOf(character); owed < 0 && left.length > 0; owed += left.shift()!)
      blanks += "_";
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
