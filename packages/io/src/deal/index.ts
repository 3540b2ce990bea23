import {
  DIFFICULTIES,
  type Difficulty,
  dealJumble,
  dealJumbleAt,
  type JumblePuzzle,
  jumbleLevelLetters,
  type Rules,
  requireChoice,
  SeededRandom,
  WordDictionary,
} from "@wordtangle/core";
import { type OptionalSeed, withSeed } from "../text/seed.ts";
import { answerWords, realWords } from "../words/index.ts";
import { scrambleIsRude } from "../words/rude-words.ts";
import { checkedDevice, type DealtTo, readDealt, writeDealt } from "./dealt.ts";
import { comingAnswers } from "./spoilers.ts";

export type { DealtTo } from "./dealt.ts";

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

/** What `nextJumble` deals: as for `freshJumble`, but with no seed. */
export type NextJumbleOptions = Pick<FreshJumbleOptions, "rules" | "words"> &
  (
    | { readonly difficulty: Difficulty }
    | { readonly maxLetters: number; readonly transformations: number }
  );

const MOST_DEALS = 20;

/**
 * Deals a Jumble, with its par, from the built-in dictionary or from given words. A scramble that
 * spells something rude is dealt again.
 */
export function freshJumble(options?: OptionalSeed<FreshJumbleOptions>): JumblePuzzle;
/** The same, with a seed. `Parameters` reads this last form. */
export function freshJumble(options: FreshJumbleOptions): JumblePuzzle;
export function freshJumble(
  choices: OptionalSeed<FreshJumbleOptions> = { difficulty: "medium" },
): JumblePuzzle {
  const options = withSeed(choices);
  const random = new SeededRandom(options.seed);
  for (let deals = 1; ; deals++) {
    const puzzle = deal(options, random);
    if (deals === MOST_DEALS || !scrambleIsRude(puzzle.scrambled, puzzle.solution)) return puzzle;
  }
}

/**
 * A Jumble for one player. Its word is no answer of a daily from today to 30 days on, and none that
 * this device has been dealt, until those that fit run out. Given `words` are dealt as they are.
 */
export async function nextJumble(
  options: NextJumbleOptions,
  device: DealtTo,
): Promise<JumblePuzzle> {
  const { store, today, seed } = checkedDevice(options, device);
  if (options.words) return freshJumble({ ...options, seed });
  const dealt = await readDealt(store, "jumbles");
  const coming = comingAnswers(today);
  const fair = fittingWords(options).filter((word) => !coming.has(word));
  const seen = new Set(dealt.get("built-in"));
  if (fair.every((word) => seen.has(word))) for (const word of fair) seen.delete(word);
  const words = fair.filter((word) => !seen.has(word));
  // With no word short enough, the whole dictionary is there to say how long its shortest is.
  const puzzle = freshJumble({ ...options, seed, words: words.length > 0 ? words : undefined });
  await writeDealt(store, "jumbles", dealt.set("built-in", [...seen, puzzle.solution]));
  return puzzle;
}

function fittingWords(options: NextJumbleOptions): string[] {
  if ("difficulty" in options) {
    const [least, most] = jumbleLevelLetters(options.difficulty);
    return answerWords(options.difficulty).filter(
      ({ length }) => length >= least && length <= most,
    );
  }
  return answerWords().filter(({ length }) => length <= options.maxLetters);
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
