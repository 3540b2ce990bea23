import { type Dictionary, findAnagrams } from "../dictionary.ts";
import { InputError } from "../errors.ts";
import { lettersFuse, lowerLetters } from "../letters.ts";
import type { RandomSource } from "../random.ts";
import { puzzleFor } from "./jumble.ts";
import type { JumblePuzzle } from "./jumble-puzzle.ts";
import { applyStep, operationsOf, type Rules } from "./operations.ts";
import { solveJumble } from "./solver/solve.ts";

const MOST_DRAWS = 500;

/**
 * A Jumble from a given arrangement, with its par worked out. `realWords` are the lower-case words
 * that earn a kind word when reached. Throws an `InputError` unless the two are anagrams.
 */
export function makeJumble(options: {
  solution: string;
  scrambled: string;
  rules?: Rules;
  transformations?: number | null;
  clue?: string;
  realWords?: Iterable<string>;
}): JumblePuzzle {
  const { rules = "classic", transformations = null, clue, realWords = [] } = options;
  const solution = lowerLetters(options.solution).join("");
  const scrambled = lowerLetters(options.scrambled).join("");
  const { steps, proved } = solveJumble(scrambled, solution, rules);
  const anagrams = findAnagrams(solution, realWords).filter((word) => word !== solution);
  return {
    kind: "jumble",
    rules,
    solution,
    scrambled,
    transformations,
    ...(proved ? { par: steps.length } : { par: null, bestFound: steps.length }),
    ...(clue ? { clue } : {}),
    ...(anagrams.length > 0 ? { anagrams } : {}),
  };
}

/**
 * A custom Jumble: a word of at most `maxLetters`, scrambled by `transformations` random
 * operations. Unless that is 0 it never starts solved; an `InputError` says when it would have to.
 */
export function dealJumble(options: {
  dictionary: Dictionary;
  random: RandomSource;
  maxLetters: number;
  transformations: number;
  rules?: Rules;
  realWords?: Iterable<string>;
}): JumblePuzzle {
  const { dictionary, random, maxLetters, transformations, rules = "classic", realWords } = options;
  const draws: number[] = [];
  const puzzle = puzzleFor(rules, dictionary, {
    getRandomInteger(max) {
      draws.push(random.getRandomInteger(max));
      return draws.at(-1)!;
    },
  });
  for (let tries = 0; tries < MOST_DRAWS; tries++) {
    draws.length = 0;
    puzzle.generatePuzzle(maxLetters, transformations);
    if (transformations > 0 && puzzle.isSolutionCorrect()) continue;
    if (lettersFuse(puzzle.getContents())) continue;
    const solution = puzzle.getSolution().join("");
    const scrambled = puzzle.getContents().join("");
    const dealt = makeJumble({ solution, scrambled, rules, transformations, realWords });
    if (dealt.bestFound === undefined) return dealt;
    const undoing = countUndoing(puzzle.getSolution(), draws, rules);
    return { ...dealt, bestFound: Math.min(dealt.bestFound, undoing) };
  }
  throw new InputError(
    `No word of at most ${maxLetters} letters could be scrambled in ${MOST_DRAWS} draws; a Jumble needs a word with two different letters.`,
  );
}

/** The operations that undo a scramble one by one: infinite after a sort, which has no inverse. */
function countUndoing(solution: readonly string[], draws: readonly number[], rules: Rules): number {
  let letters = solution;
  let count = 0;
  for (let at = 0; at < draws.length; at += 3) {
    const op = operationsOf(rules)[draws[at]!]!;
    const next = applyStep(letters, { op, i: draws[at + 1]!, j: draws[at + 2]! });
    const changed = next.filter((letter, position) => letter !== letters[position]).length;
    // A sort that changes only two letters is a swap.
    if (op === "sort" && changed > 2) return Number.POSITIVE_INFINITY;
    if (changed > 0) count++;
    letters = next;
  }
  return count;
}
