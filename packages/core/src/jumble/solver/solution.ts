import type { Step } from "../operations.ts";

/** A way from one arrangement to another. */
export interface JumbleSolution {
  readonly steps: readonly Step[];
  /** Whether no shorter way exists. If not, this is the best found: never call it par. */
  readonly proved: boolean;
}
