import { InputError } from "../errors.ts";
import { anagramKey, isTileLetter, splitLetters } from "../letters.ts";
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
  readonly clue?: string;
  /** Other real words with the same letters, which get a kind word but do not win. */
  readonly anagrams?: readonly string[];
}

/** What a Jumble hint revealed. */
export type JumbleHint =
  /** Pick the letter at this position first. */
  | { readonly kind: "letter"; readonly position: number }
  /** A whole route from here, of which the player is shown the first step. */
  | { readonly kind: "step"; readonly route: readonly Step[]; readonly proved: boolean };

/** Throws an `InputError` unless the two are arrangements of one word within the limit. */
export function requireAnagrams(scrambled: string, solution: string): void {
  const from = splitLetters(scrambled);
  const to = splitLetters(solution);
  for (const letters of [from, to]) {
    if (letters.length === 0) throw new InputError("A Jumble needs at least one letter.");
    if (letters.length > LIMITS.jumbleLetters) {
      throw new InputError(
        `The word has ${letters.length} letters; Jumble's limit is ${LIMITS.jumbleLetters}.`,
      );
    }
    const odd = letters.find((letter) => !isTileLetter(letter));
    if (odd) throw new InputError(`${JSON.stringify(odd)} cannot be a letter in a Jumble.`);
  }
  if (anagramKey(from) === anagramKey(to)) return;
  const differences = [surplus(scrambled, from, to), surplus(solution, to, from)];
  throw new InputError(
    `"${scrambled}" and "${solution}" are not anagrams: ${differences.filter(Boolean).join(", and ")}.`,
  );
}

function surplus(word: string, letters: readonly string[], others: readonly string[]): string {
  const left = [...letters];
  for (const letter of others) {
    if (left.includes(letter)) left.splice(left.indexOf(letter), 1);
  }
  return left.length === 0 ? "" : `"${word}" has an extra ${left.join(", ")}`;
}
