import type { Rules } from "../operations.ts";

/** The steps that one search past the proved lengths may take: about a second's work. */
export const SEARCH_STEPS = 120_000_000;

const ALWAYS_PROVED = { classic: 14, sort: 10 } as const;

/** A search's `bound`, or infinity when the word is short enough to be always proved. */
export function boundFor(length: number, rules: Rules, bound: number): number {
  return length <= ALWAYS_PROVED[rules] ? Number.POSITIVE_INFINITY : bound;
}

/** A limit on work. A step is roughly one letter compared, so every machine stops alike. */
export class Budget {
  #left: number;
  readonly #whole: Budget | undefined;

  constructor(steps: number, whole?: Budget) {
    this.#left = steps;
    this.#whole = whole;
  }

  get left(): number {
    return this.#left;
  }

  get exhausted(): boolean {
    return this.#left <= 0;
  }

  spend(steps: number): void {
    this.#left -= steps;
    this.#whole?.spend(steps);
  }

  /** A budget of at most `steps`, whose spending also counts against this one. */
  part(steps: number): Budget {
    return new Budget(Math.min(steps, this.#left), this);
  }
}
