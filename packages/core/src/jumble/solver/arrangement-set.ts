import type { Ranks } from "./target.ts";

const FIRST_CAPACITY = 256;

/** Arrangements of one word, numbered in the order added, each with the one it was reached from. */
export class ArrangementSet {
  size = 0;
  readonly #length: number;
  #letters: Uint8Array;
  #parents = new Int32Array(FIRST_CAPACITY);
  // An open-addressed table of each arrangement's number plus one, at most a quarter full.
  #slots = new Int32Array(4 * FIRST_CAPACITY);

  /** `first` is number 0. */
  constructor(first: Ranks) {
    this.#length = first.length;
    this.#letters = new Uint8Array(FIRST_CAPACITY * first.length);
    this.add(first, hashOf(first), -1);
  }

  /** The arrangement's number, or -1. */
  find(word: Ranks, hash: number): number {
    return this.#slots[this.#slotOf(word, hash)]! - 1;
  }

  /** Does nothing when the arrangement is there already. */
  add(word: Ranks, hash: number, parent: number): void {
    const slot = this.#slotOf(word, hash);
    if (this.#slots[slot] !== 0) return;
    const offset = this.size * this.#length;
    for (let at = 0; at < word.length; at++) this.#letters[offset + at] = word[at]!;
    this.#parents[this.size] = parent;
    this.#slots[slot] = ++this.size;
    if (this.size === this.#parents.length) this.#grow();
  }

  get(index: number): number[] {
    const word: number[] = [];
    for (let at = 0; at < this.#length; at++) word.push(this.#letters[index * this.#length + at]!);
    return word;
  }

  /** The arrangements from this one back to the first. */
  trace(index: number): Ranks[] {
    return index < 0 ? [] : [this.get(index), ...this.trace(this.#parents[index]!)];
  }

  #slotOf(word: Ranks, hash: number): number {
    const slots = this.#slots;
    const letters = this.#letters;
    const last = slots.length - 1;
    for (let slot = hash & last; ; slot = (slot + 1) & last) {
      if (slots[slot] === 0) return slot;
      const offset = (slots[slot]! - 1) * word.length;
      let at = 0;
      while (at < word.length && letters[offset + at] === word[at]) at++;
      if (at === word.length) return slot;
    }
  }

  #grow(): void {
    const letters = new Uint8Array(2 * this.#letters.length);
    const parents = new Int32Array(2 * this.size);
    letters.set(this.#letters);
    parents.set(this.#parents);
    this.#letters = letters;
    this.#parents = parents;
    this.#slots = new Int32Array(2 * this.#slots.length);
    for (let index = 0; index < this.size; index++) {
      const word = this.get(index);
      this.#slots[this.#slotOf(word, hashOf(word))] = index + 1;
    }
  }
}

export function hashOf(word: Ranks): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = (Math.imul(hash, 37) + word[at]!) | 0;
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return (hash ^ (hash >>> 13)) & 0x3fffffff;
}
