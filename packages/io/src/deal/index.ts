import {
  type Difficulty,
  dealJumble,
  dealJumbleAt,
  type JumblePuzzle,
  type Rules,
  SeededRandom,
  WordDictionary,
} from "@wordtangle/core";
import { answerWords, realWords } from "../words/index.ts";

/** What `freshJumble` deals: a level, or a custom game of so many letters and transformations. */
export type FreshJumbleOptions = {
  /** The same seed and options give the same game within one release. */
  readonly seed: string | number;
  /** The default is classic. */
  readonly rules?: Rules;
  /** Lower-case words to draw from, in place of the built-in ones. */
  readonly words?: readonly string[];
} & (
  | { readonly difficulty: Difficulty }
  | { readonly maxLetters: number; readonly transformations: number }
);

/** Deals a Jumble, with its par, from the built-in dictionary or from given words. */
export function freshJumble(options: FreshJumbleOptions): JumblePuzzle {
  const { rules, words } = options;
  const random = new SeededRandom(options.seed);
  const common = { random, rules, realWords: words ? words.concat(realWords()) : realWords() };
  if ("difficulty" in options) {
    const { difficulty } = options;
    return dealJumbleAt({ ...common, difficulty, words: words ?? answerWords(difficulty) });
  }
  const { maxLetters, transformations } = options;
  const dictionary = new WordDictionary(words ?? answerWords(), random);
  return dealJumble({ ...common, dictionary, maxLetters, transformations });
}
