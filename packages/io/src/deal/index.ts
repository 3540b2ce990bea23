import {
  DIFFICULTIES,
  type Difficulty,
  dealJumble,
  dealJumbleAt,
  type JumblePuzzle,
  type Rules,
  requireArgument,
  requireChoice,
  SeededRandom,
  WordDictionary,
} from "@wordtangle/core";
import { answerWords, realWords } from "../words/index.ts";
import { scrambleIsRude } from "../words/rude-words.ts";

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

const MOST_DEALS = 20;

/**
 * Deals a Jumble, with its par, from the built-in dictionary or from given words. A scramble that
 * spells something rude is dealt again.
 */
export function freshJumble(options: FreshJumbleOptions): JumblePuzzle {
  requireArgument(typeof options === "object" && options, "options", "{ seed, difficulty }");
  const random = new SeededRandom(options.seed);
  for (let deals = 1; ; deals++) {
    const puzzle = deal(options, random);
    if (deals === MOST_DEALS || !scrambleIsRude(puzzle.scrambled, puzzle.solution)) return puzzle;
  }
}

function deal(options: FreshJumbleOptions, random: SeededRandom): JumblePuzzle {
  const { rules, words } = options;
  const common = { random, rules, realWords: words ? words.concat(realWords()) : realWords() };
  if ("difficulty" in options) {
    const { difficulty } = options;
    requireChoice("difficulty", difficulty, DIFFICULTIES);
    return dealJumbleAt({ ...common, difficulty, words: words ?? answerWords(difficulty) });
  }
  const { maxLetters, transformations } = options;
  const dictionary = new WordDictionary(words ?? answerWords(), random);
  return dealJumble({ ...common, dictionary, maxLetters, transformations });
}
