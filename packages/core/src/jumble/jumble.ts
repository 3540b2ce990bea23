import type { Dictionary } from "../dictionary.ts";
import { refuse, requireArgument, requireInteger } from "../errors.ts";
import { anagramKey, splitLetters } from "../letters/letters.ts";
import { LIMITS } from "../limits.ts";
import type { RandomSource } from "../random.ts";
import { applyStep, operationsOf, type Rules } from "./operations.ts";
import type { Puzzle } from "./puzzle.ts";

const CODES = 3;

/** Jumble under the classic rules: swap, move and bump. See `Puzzle` for each method. */
export class Jumble implements Puzzle {
  /** The rule set, which decides what code 2 does. */
  protected readonly rules: Rules = "classic";
  readonly #dictionary: Dictionary;
  readonly #random: RandomSource;
  #solution: readonly string[] = [];
  #contents: readonly string[] = [];
  #attempts = 0;
  #transformations = 0;

  /** An empty puzzle, until `generatePuzzle` is called. */
  constructor(dictionary: Dictionary, random: RandomSource) {
    requireArgument(dictionary?.getRandomWord, "dictionary", "new WordDictionary(words, random)");
    this.#dictionary = dictionary;
    this.#random = random;
  }

  generatePuzzle(maxNumberOfLetters: number, numTransformations: number): void {
    requireInteger("letters", maxNumberOfLetters, 1, LIMITS.jumbleLetters);
    requireInteger("transformations", numTransformations, 0, LIMITS.transformations);
    this.setSolution(splitLetters(this.#dictionary.getRandomWord(maxNumberOfLetters)));
    this.#transformations = numTransformations;
    for (let done = 0; done < numTransformations; done++) {
      const code = this.#random.getRandomInteger(CODES);
      const i = this.#random.getRandomInteger(this.#solution.length);
      const j = this.#random.getRandomInteger(this.#solution.length);
      this.#apply(i, j, code);
    }
  }

  /** Starts again from a word whose letters are given, unscrambled. */
  setSolution(letters: readonly string[]): void {
    this.#solution = [...letters];
    this.#contents = this.#solution;
    this.#attempts = 0;
    this.#transformations = 0;
  }

  getSolution(): string[] {
    return [...this.#solution];
  }

  getContents(): string[] {
    return [...this.#contents];
  }

  getSolutionLength(): number {
    return this.#solution.length;
  }

  cellsSelected(i: number, j: number, code: number): void {
    this.#apply(i, j, code);
    this.#attempts++;
  }

  arrange(letters: readonly string[]): void {
    if (anagramKey(letters) !== anagramKey(this.#solution)) {
      const word = letters.join("");
      refuse(
        "jumble.other-letters",
        { letters: word },
        `"${word}" does not have the letters of the puzzle's word.`,
      );
    }
    this.#contents = [...letters];
  }

  isSolutionCorrect(): boolean {
    return this.#contents.every((letter, position) => letter === this.#solution[position]);
  }

  getAttempts(): number {
    return this.#attempts;
  }

  getNumOfInitTransformations(): number {
    return this.#transformations;
  }

  #apply(i: number, j: number, code: number): void {
    requireInteger("operation", code, 0, CODES - 1);
    requireInteger("position", i, 0, this.#contents.length - 1);
    requireInteger("position", j, 0, this.#contents.length - 1);
    this.#contents = applyStep(this.#contents, { op: operationsOf(this.rules)[code]!, i, j });
  }
}

/** Jumble under the sort rules: code 2 sorts positions i to j, descending when i > j. */
export class Challenge extends Jumble {
  protected override readonly rules: Rules = "sort";
}

export function puzzleFor(rules: Rules, dictionary: Dictionary, random: RandomSource): Jumble {
  return rules === "sort" ? new Challenge(dictionary, random) : new Jumble(dictionary, random);
}
