import { requireArgument, requireInteger } from "./errors.ts";

/** Where all randomness comes from. Inject a scripted one to test. */
export interface RandomSource {
  /** A whole number, uniform on 0…max-1. */
  getRandomInteger(max: number): number;
}

const RANGE = 2 ** 32;

/** A random source that gives the same sequence for the same seed on every platform. */
export class SeededRandom implements RandomSource {
  // The sfc32 generator: 32-bit integer arithmetic only, which every engine does alike.
  #a = 0x9e3779b9 | 0;
  #b = 0x243f6a88;
  #c = 0x13198a2e;
  #counter = 1;

  /** A number and its decimal text are the same seed. */
  constructor(seed: string | number) {
    for (const character of String(seed)) {
      this.#c ^= character.codePointAt(0)!;
      this.#next();
      this.#next();
    }
    for (let round = 0; round < 12; round++) this.#next();
  }

  /** A whole number, uniform on 0…max-1. `max` is from 1 to 2³². */
  getRandomInteger(max: number): number {
    requireInteger("random-range", max, 1, RANGE);
    // Draws from the uneven remainder at the top would favour small numbers.
    const fair = RANGE - (RANGE % max);
    let draw = this.#next();
    while (draw >= fair) draw = this.#next();
    return draw % max;
  }

  #next(): number {
    const output = (this.#a + this.#b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + output) | 0;
    return output >>> 0;
  }
}

/** A copy of `items` in a uniformly random order. */
export function shuffled<T>(items: readonly T[], random: RandomSource): T[] {
  requireArgument(random?.getRandomInteger, "random", "new SeededRandom(seed)");
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.getRandomInteger(last + 1);
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}
