import { refuse } from "../errors.ts";
import { splitLetters } from "../letters/letters.ts";

export const A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** A mutable count for each letter of an alphabet, all starting at 0. */
export class CharacterTracker {
  readonly #counts = new Map<string, number>();

  /** Counts A to Z, or the letters of the given alphabet. Any other letter throws. */
  constructor(alphabet: Iterable<string> = A_TO_Z) {
    const letters = typeof alphabet === "string" ? splitLetters(alphabet) : alphabet;
    for (const letter of letters) this.#counts.set(letter, 0);
  }

  /** Maps A to 0 and Z to 25. Anything else throws. */
  static toIndex(character: string): number {
    const index = character.length === 1 ? A_TO_Z.indexOf(character) : -1;
    if (index < 0) {
      refuse("tracker.not-a-to-z", { character }, `"${character}" is not a letter from A to Z.`);
    }
    return index;
  }

  /** The letters that are counted, in order. */
  getAlphabet(): string[] {
    return [...this.#counts.keys()];
  }

  /** A letter's count. */
  getCount(character: string): number {
    const count = this.#counts.get(character);
    if (count === undefined) {
      refuse(
        "tracker.not-counted",
        { character },
        `"${character}" is not in the tracker's alphabet.`,
      );
    }
    return count;
  }

  /** Adds one to a letter's count. */
  increase(character: string): void {
    this.#counts.set(character, this.getCount(character) + 1);
  }

  /** Takes one from a letter's count, which may go below zero. */
  reduce(character: string): void {
    this.#counts.set(character, this.getCount(character) - 1);
  }

  /** Gives every letter the same count. */
  setAll(value: number): void {
    for (const letter of this.#counts.keys()) this.#counts.set(letter, value);
  }

  /** A tracker with the same counts, which changes independently. */
  copy(): CharacterTracker {
    const copy = new CharacterTracker([]);
    for (const [letter, count] of this.#counts) copy.#counts.set(letter, count);
    return copy;
  }
}
