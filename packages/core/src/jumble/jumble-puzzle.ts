import { refuse } from "../errors.ts";
import { anagramKey, isTileLetter, splitLike } from "../letters/letters.ts";
import { LIMITS } from "../limits.ts";
import type { Rules, Step } from "./operations.ts";

/** A dealt Jumble as plain data, which is what links, saves and dailies carry. */
export interface JumblePuzzle {
  readonly kind: "jumble";
  readonly rules: Rules;
  /** The word that wins, in lower case. */
  readonly solution: string;
  /** The arrangement that play starts from. */
  readonly scrambled: string;
  /** How many operations scrambled it; `null` when the arrangement was given. */
  readonly transformations: number | null;
  /** The fewest operations that solve it; `null` where that is not proved. */
  readonly par: number | null;
  /** Where par is not proved, the length of the best solution found. */
  readonly bestFound?: number;
  /** Letters are only moved or swapped, there is no par, and attempts cost no stars. */
  readonly plain?: true;
  readonly clue?: string;
  /** Other real words with the same letters, which the player is told of but which do not win. */
  readonly anagrams?: readonly string[];
  /** For a phrase, the number of letters in each of its words. */
  readonly lengths?: readonly number[];
  /** The answer as its author wrote it, where the tiles lose something: "l'école (f)". */
  readonly written?: string;
  /** The word's language, as a BCP 47 tag. */
  readonly language?: string;
  /** The word's letters, in a script where versions of Unicode disagree on them. */
  readonly tiles?: readonly string[];
}

/** What a Jumble hint revealed. */
export type JumbleHint =
  /** Pick the letter at this position first. */
  | { readonly kind: "letter"; readonly position: number }
  /** A whole route from here, of which the player is shown the first step. */
  | { readonly kind: "step"; readonly route: readonly Step[]; readonly proved: boolean };

/** Throws an `InputError` unless the two are arrangements of one word within the limit. */
export function requireAnagrams(scrambled: string, solution: string): void {
  jumbleLetters({ scrambled, solution });
}

/** A Jumble's two arrangements as tiles. Throws an `InputError` as `requireAnagrams` does. */
export function jumbleLetters({
  scrambled,
  solution,
  tiles = [],
}: Pick<JumblePuzzle, "scrambled" | "solution" | "tiles">): {
  scrambled: string[];
  solution: string[];
} {
  const from = checkedLetters(scrambled, tiles);
  const to = checkedLetters(solution, tiles);
  if (anagramKey(from) === anagramKey(to)) return { scrambled: from, solution: to };
  const [extraInScrambled, extraInSolution] = [surplus(from, to), surplus(to, from)];
  const extraInEither = [...extraInScrambled, ...extraInSolution];
  const told = (word: string, extra: readonly string[]): string[] =>
    extra.length === 0 ? [] : [`"${word}" has an extra ${extra.join(", ")}`];
  const differences = [...told(scrambled, extraInScrambled), ...told(solution, extraInSolution)];
  refuse(
    "jumble.not-anagrams",
    { scrambled, solution, extraInScrambled, extraInSolution, extraInEither },
    `"${scrambled}" and "${solution}" are not anagrams: ${differences.join(", and ")}.`,
  );
}

function checkedLetters(word: string, tiles: readonly string[]): string[] {
  const letters = splitLike(word, () => tiles);
  const limit = LIMITS.jumbleLetters;
  if (letters.length === 0) refuse("jumble.empty", {}, "A Jumble needs at least one letter.");
  if (letters.length > limit) {
    refuse(
      "jumble.too-long",
      { letters: letters.length, limit },
      `The word has ${letters.length} letters; Jumble's limit is ${limit}.`,
    );
  }
  const letter = letters.find((each) => !isTileLetter(each));
  if (!letter) return letters;
  refuse(
    "jumble.bad-letter",
    { letter },
    `${JSON.stringify(letter)} cannot be a letter in a Jumble.`,
  );
}

function surplus(letters: readonly string[], others: readonly string[]): string[] {
  const left = [...letters];
  for (const letter of others) {
    if (left.includes(letter)) left.splice(left.indexOf(letter), 1);
  }
  return left;
}
