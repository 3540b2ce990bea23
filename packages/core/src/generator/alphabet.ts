import { isTileLetter, splitLetters, upperLetters } from "../letters/letters.ts";
import { type RandomSource, shuffled } from "../random.ts";
import { A_TO_Z } from "../tangle/character-tracker.ts";

const LIKELY_DRAWS = 8;
const SPARE_REACH = 32;

/** The letters of a word list, from which filler is drawn. */
export class Alphabet {
  readonly #words: readonly string[];
  readonly #letters: readonly string[];

  /** Takes upper-case words. */
  constructor(words: readonly string[]) {
    const letters = new Set<string>();
    for (const word of words) for (const letter of splitLetters(word)) letters.add(letter);
    this.#words = words;
    this.#letters = [...letters];
  }

  /** Every letter of the list. The first few come about as often as it uses them, to blend in. */
  *ownLetters(random: RandomSource): Generator<string> {
    for (let draws = 0; draws < LIKELY_DRAWS; draws++) {
      const letters = splitLetters(this.#words[random.getRandomInteger(this.#words.length)]!);
      yield letters[random.getRandomInteger(letters.length)]!;
    }
    yield* shuffled(this.#letters, random);
  }

  /** Letters for a tile on which none of the list's own can stand. */
  *spareLetters(): Generator<string> {
    yield* neighboursOf(this.#letters[0]!);
    yield* A_TO_Z;
  }
}

/**
 * The letters that stand near one in Unicode, and so belong to its script. They serve lists such
 * as AAAA, whose every letter would open a second path.
 */
function* neighboursOf(letter: string): Generator<string> {
  const point = letter.normalize("NFD").codePointAt(0)!;
  const kind = [/\p{Lu}/u, /\p{L}/u, /\p{N}/u].find((pattern) => pattern.test(letter)) ?? /\p{S}/u;
  for (let distance = 1; distance <= SPARE_REACH; distance++) {
    for (const near of [point + distance, point - distance]) {
      const spare = String.fromCodePoint(Math.min(near, 0x10ffff));
      if (kind.test(spare) && isTileLetter(spare) && upperLetters(spare)[0] === spare) yield spare;
    }
  }
}
