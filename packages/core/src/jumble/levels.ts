import { requireChoice } from "../checks.ts";
import { findAnagrams } from "../dictionary.ts";
import { DIFFICULTIES, type Difficulty } from "../difficulty.ts";
import { refuse, requireArgument } from "../errors.ts";
import { lowerLettersIn } from "../letters/language.ts";
import { LIMITS } from "../limits.ts";
import type { RandomSource } from "../random.ts";
import { isFitToDeal, makeJumble } from "./deal.ts";
import { puzzleFor } from "./jumble.ts";
import { type JumblePuzzle, requireAnagrams } from "./jumble-puzzle.ts";
import type { Rules } from "./operations.ts";
import { Budget, boundFor, SEARCH_STEPS } from "./solver/budget.ts";
import { solveLetters } from "./solver/solve.ts";

type Range = readonly [least: number, most: number];

const LEVELS: Record<Difficulty, { readonly letters: Range; readonly par: Range }> = {
  easy: { letters: [4, 5], par: [2, 2] },
  medium: { letters: [6, 7], par: [3, 3] },
  hard: { letters: [8, 10], par: [4, Number.POSITIVE_INFINITY] },
};
const LEAST_PAR = 2;
const MOST_WORDS = 20;
const SCRAMBLES_A_WORD = 60;
/** A word's scrambles get one operation longer after this many have missed the level's par. */
const SCRAMBLES_A_LENGTH = 5;

/** The fewest and the most letters in a word of this level. */
export function jumbleLevelLetters(difficulty: Difficulty): readonly [least: number, most: number] {
  return LEVELS[difficulty].letters;
}

interface Scramble {
  readonly solution: string;
  readonly scrambled: string;
  readonly transformations: number;
  readonly par: number;
}

/**
 * A Jumble at a level: easy is 4 or 5 letters at par 2, medium 6 or 7 at par 3, and hard 8 to 10 at
 * par 4 or more. When none of `words` has the level's length they are all used, at the nearest
 * proved par found. It never starts on one of `words` or `realWords`. Throws an `InputError` when no word
 * reaches par 2.
 */
export function dealJumbleAt(options: {
  difficulty: Difficulty;
  words: readonly string[];
  random: RandomSource;
  rules?: Rules;
  clue?: string;
  /** The words' language, which decides their case and tiles. */
  language?: string;
  realWords?: Iterable<string>;
}): JumblePuzzle {
  requireArgument(options, "options", "{ difficulty, words, random }");
  const { difficulty, words, random, rules = "classic", clue, language } = options;
  requireChoice("difficulty", difficulty, DIFFICULTIES);
  requireArgument(Array.isArray(words), "words", "string[]");
  requireArgument(random?.getRandomInteger, "random", "new SeededRandom(seed)");
  if (words.length === 0)
    refuse("jumble.no-words", {}, "There are no words to deal a Jumble from.");
  const level = LEVELS[difficulty];
  const fitting = words.filter(
    (word) => gap(lowerLettersIn(word, language).length, level.letters) === 0,
  );
  const pool = fitting.length > 0 ? fitting : words;
  const realWords = [...(options.realWords ?? [])];
  const budget = new Budget(2 * SEARCH_STEPS);
  const taken = new Map<string, Set<string>>();
  let best: Scramble | undefined;
  const missOf = (scramble?: Scramble): number =>
    scramble ? gap(scramble.par, level.par) : Number.POSITIVE_INFINITY;
  for (let tries = 0; tries < MOST_WORDS && missOf(best) > 0 && !budget.exhausted; tries++) {
    const word = lowerLettersIn(pool[random.getRandomInteger(pool.length)]!, language).join("");
    requireAnagrams(word, word);
    if (!taken.has(word)) taken.set(word, new Set(findAnagrams(word, realWords.concat(words))));
    for (const scramble of scramblesOf(
      word,
      level.par[0],
      taken.get(word)!,
      rules,
      random,
      budget,
    )) {
      if (missOf(scramble) < missOf(best)) best = scramble;
      if (missOf(best) === 0) break;
    }
  }
  if (best) return makeJumble({ ...best, rules, clue, language, realWords });
  const word = pool.length === 1 ? pool[0]! : null;
  refuse(
    "jumble.no-scramble",
    { word, par: LEAST_PAR },
    `No scramble of ${word === null ? "these words" : `"${word}"`} with a proved par of ${LEAST_PAR} or more was found.`,
  );
}

/** Ever longer scrambles that are worth playing. Each is added to `taken`, and none is in it. */
function* scramblesOf(
  solution: string,
  shortest: number,
  taken: Set<string>,
  rules: Rules,
  random: RandomSource,
  budget: Budget,
): Generator<Scramble> {
  const puzzle = puzzleFor(rules, { getRandomWord: () => solution }, random);
  let longest = Number.POSITIVE_INFINITY;
  for (let tries = 0; tries < SCRAMBLES_A_WORD && !budget.exhausted; tries++) {
    const transformations = Math.min(longest, shortest + Math.floor(tries / SCRAMBLES_A_LENGTH));
    puzzle.generatePuzzle(LIMITS.jumbleLetters, transformations);
    const letters = puzzle.getContents();
    const scrambled = letters.join("");
    if (taken.has(scrambled) || !isFitToDeal(letters, solution)) continue;
    taken.add(scrambled);
    const share = budget.part(boundFor(letters.length, rules, SEARCH_STEPS / 16));
    const { steps, proved } = solveLetters(letters, puzzle.getSolution(), rules, share);
    // Where a scramble is too long to prove, a shorter one may do.
    if (!proved) longest = Math.max(LEAST_PAR, transformations - 1);
    else if (steps.length >= LEAST_PAR) {
      yield { solution, scrambled, transformations, par: steps.length };
    }
  }
}

function gap(value: number, [least, most]: Range): number {
  return Math.max(0, least - value, value - most);
}
