import { lettersIn, maskStrong, STRONG_WORDS, withoutAccents } from "@wordtangle/core/internal";
import { rudeWords } from "../words/rude-words.ts";
import type { CountedSpelling } from "./commonest.ts";
import { hardestWords, type ResultTable, type WordColumn } from "./table.ts";

/** A word to go through with the class. Nothing in it says who wrote what. */
export interface MisspeltWord extends Pick<WordColumn, "text" | "clue" | "game"> {
  readonly misspellings: readonly (CountedSpelling & { readonly masked?: true })[];
}

/** As many as can be read from the back of a room. */
const MOST_SHOWN = 5;
const MASKED = "•••";
/** What is typed for a letter to slip a word past a filter. */
const STAND_INS: Readonly<Record<string, string>> = {
  0: "o",
  1: "i",
  3: "e",
  4: "a",
  5: "s",
  $: "s",
  "@": "a",
};

const plain = (text: string): string => withoutAccents(text.normalize("NFKC")).toLowerCase();

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{M}]+/gu) ?? [];

/**
 * A strong word counts wherever it lies, unless the right spelling holds it too. A milder one counts
 * only by itself, or "ocassion" could not be shown. So does a pupil's name.
 */
function isUnfit(wrote: string, word: string, names: ReadonlySet<string>): boolean {
  const text = plain(wrote).replace(/[01345$@]/g, (sign) => STAND_INS[sign]!);
  const right = plain(word);
  const excused = STRONG_WORDS.filter((strong) => right.includes(strong.toLowerCase()));
  const isUnfitAlone = (part: string): boolean =>
    ![lettersIn(right), ...wordsIn(right)].includes(part) &&
    (STRONG_WORDS.includes(part.toUpperCase()) || rudeWords().includes(part) || names.has(part));
  // Letters with spaces or dots between them are read as one word too.
  const parts = [lettersIn(text), ...wordsIn(text)];
  return maskStrong(text, excused) !== text || parts.some(isUnfitAlone);
}

/**
 * The misspelt words of a table, the hardest first. Attempts that are rude, or that name a pupil, are
 * masked and come last.
 */
export function misspeltWords(table: ResultTable): MisspeltWord[] {
  const nameParts = table.pupils.flatMap(({ name }) => wordsIn(plain(name)));
  // Shorter parts are initials, or words such as "de" and "la".
  const names = new Set(nameParts.filter((part) => part.length > 2));
  return hardestWords(table).flatMap(({ text, clue, game, misspellings }) => {
    if (!misspellings) return [];
    const unfit = misspellings.filter(({ wrote }) => isUnfit(wrote, text, names));
    const count = unfit.reduce((sum, each) => sum + each.count, 0);
    const shown = [
      ...misspellings.filter((each) => !unfit.includes(each)),
      ...(count > 0 ? [{ wrote: MASKED, count, masked: true as const }] : []),
    ];
    return { text, clue, game, misspellings: shown.slice(0, MOST_SHOWN) };
  });
}
