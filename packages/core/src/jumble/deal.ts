import { checkLanguage, throwIf } from "../checks.ts";
import { type Dictionary, findAnagrams } from "../dictionary.ts";
import { refuse, requireArgument } from "../errors.ts";
import { splitsVary } from "../letters/graphemes.ts";
import { checkLengths, lowerLettersIn, phraseLetters } from "../letters/language.ts";
import { anagramKey, lettersFuse } from "../letters/letters.ts";
import { checkWritten } from "../letters/written-tiles.ts";
import { maskLetters } from "../play/strong-words.ts";
import type { RandomSource } from "../random.ts";
import { puzzleFor } from "./jumble.ts";
import { type JumblePuzzle, jumbleLetters } from "./jumble-puzzle.ts";
import { applyStep, operationsOf, type Rules } from "./operations.ts";
import { solveLetters } from "./solver/solve.ts";

const MOST_DRAWS = 500;
const PLAIN = { rules: "classic", transformations: null, par: null, plain: true } as const;

/**
 * A Jumble from a given arrangement, with its par worked out. `realWords` are the lower-case words
 * that the player is told of on reaching one. Throws an `InputError` unless the two are anagrams.
 */
export function makeJumble(options: {
  solution: string;
  scrambled: string;
  rules?: Rules;
  transformations?: number | null;
  /** Makes a plain Jumble, which has no par and no choice of rules. */
  plain?: boolean;
  clue?: string;
  realWords?: Iterable<string>;
  /** For a phrase, the number of letters in each word. */
  lengths?: readonly number[];
  /** The word as its author wrote it. */
  written?: string;
  /** The word's language, which decides its case and tiles. */
  language?: string;
  /** The tiles of a puzzle that was dealt before. */
  tiles?: readonly string[];
}): JumblePuzzle {
  requireArgument(options?.solution !== undefined, "a Jumble", "{ solution, scrambled }");
  const { rules = "classic", transformations = null, clue, realWords = [] } = options;
  const { lengths, written, language, tiles } = options;
  const word = phraseLetters(options.solution, { lengths, language }, lowerLettersIn);
  const solution = word.join("");
  // An i and a j that the scramble has merely brought together are still two tiles.
  const asGiven = lowerLettersIn(options.scrambled);
  const fits = anagramKey(asGiven) === anagramKey(word);
  const scrambled = (fits ? asGiven : lowerLettersIn(options.scrambled, language)).join("");
  const letters = jumbleLetters({ solution, scrambled, tiles });
  throwIf(
    checkLanguage(language) ??
      checkLengths(letters.solution, lengths) ??
      checkWritten(word, written),
  );
  const anagrams = findAnagrams(solution, realWords).filter((word) => word !== solution);
  return {
    kind: "jumble",
    rules,
    solution,
    scrambled,
    transformations,
    ...(options.plain ? PLAIN : targetOf(letters, rules)),
    ...(clue ? { clue } : {}),
    ...(anagrams.length > 0 ? { anagrams } : {}),
    ...(lengths && lengths.length > 1 && { lengths }),
    ...(written && { written }),
    ...(language && { language }),
    ...((splitsVary(solution) || splitsVary(scrambled)) && { tiles: letters.solution }),
  };
}

function targetOf(
  { scrambled, solution }: ReturnType<typeof jumbleLetters>,
  rules: Rules,
): Pick<JumblePuzzle, "par" | "bestFound"> {
  const { steps, proved } = solveLetters(scrambled, solution, rules);
  return proved ? { par: steps.length } : { par: null, bestFound: steps.length };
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
  requireArgument(options, "options", "{ dictionary, random, maxLetters, transformations }");
  const { dictionary, random, maxLetters, transformations, rules = "classic", realWords } = options;
  requireArgument(random?.getRandomInteger, "random", "new SeededRandom(seed)");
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
    if (!isFitToDeal(puzzle.getContents(), puzzle.getSolution().join(""))) continue;
    const solution = puzzle.getSolution().join("");
    const scrambled = puzzle.getContents().join("");
    const dealt = makeJumble({ solution, scrambled, rules, transformations, realWords });
    if (dealt.bestFound === undefined) return dealt;
    const undoing = countUndoing(puzzle.getSolution(), draws, rules);
    return { ...dealt, bestFound: Math.min(dealt.bestFound, undoing) };
  }
  refuse(
    "jumble.cannot-scramble",
    { maxLetters, draws: MOST_DRAWS },
    `No word of at most ${maxLetters} letters could be scrambled in ${MOST_DRAWS} draws; a Jumble needs a word with two different letters.`,
  );
}

/** Whether a scramble's letters stay apart when written, and spell no slur or strong obscenity. */
export function isFitToDeal(letters: readonly string[], solution: string): boolean {
  const spellsStrong = maskLetters(letters, [solution]).some((shown, at) => shown !== letters[at]);
  return !spellsStrong && !lettersFuse(letters);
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
