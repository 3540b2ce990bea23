import { refuse, requireArgument } from "./errors.ts";
import { anagramKey, lowerLetters, splitLetters } from "./letters/letters.ts";
import type { RandomSource } from "./random.ts";

/** Where Jumble gets its words. */
export interface Dictionary {
  /** A word of at most `maxNumberOfLetters` letters. Throws an `InputError` when there is none. */
  getRandomWord(maxNumberOfLetters: number): string;
}

/** A dictionary over a list of words. Every word that is short enough is equally likely. */
export class WordDictionary implements Dictionary {
  readonly #byLength: string[][] = [];
  readonly #random: RandomSource;

  /** Words are lower-cased; repeats and empty strings are dropped. */
  constructor(words: Iterable<string>, random: RandomSource) {
    requireArgument(words?.[Symbol.iterator], "words", "string[]");
    requireArgument(random?.getRandomInteger, "random", "new SeededRandom(seed)");
    this.#random = random;
    const seen = new Set([""]);
    for (const given of words) {
      const letters = lowerLetters(given);
      const word = letters.join("");
      if (seen.has(word)) continue;
      seen.add(word);
      this.#byLength[letters.length] ??= [];
      this.#byLength[letters.length]!.push(word);
    }
  }

  /** A word of at most `maxNumberOfLetters` letters. Throws an `InputError` when there is none. */
  getRandomWord(maxNumberOfLetters: number): string {
    const groups = this.#byLength.filter((_, length) => length <= maxNumberOfLetters);
    if (groups.length === 0) {
      const shortest = this.#byLength.findIndex(Boolean);
      if (shortest < 0) refuse("dictionary.empty", {}, "The dictionary has no words.");
      refuse(
        "dictionary.no-short-word",
        { maxLetters: maxNumberOfLetters, shortest },
        `The dictionary has no word of at most ${maxNumberOfLetters} letters; its shortest has ${shortest}.`,
      );
    }
    let index = this.#random.getRandomInteger(groups.reduce((sum, { length }) => sum + length, 0));
    let group = 0;
    while (index >= groups[group]!.length) index -= groups[group++]!.length;
    return groups[group]![index]!;
  }
}

/** The distinct lower-case `words` that use exactly these letters, in the order given. */
export function findAnagrams(letters: string, words: Iterable<string>): string[] {
  requireArgument(words?.[Symbol.iterator], "words", "string[]");
  const wanted = lowerLetters(letters);
  const key = anagramKey(wanted);
  const { length } = wanted.join("");
  const found = new Set<string>();
  for (const word of words) {
    if (word.length === length && anagramKey(splitLetters(word)) === key) found.add(word);
  }
  return [...found];
}
