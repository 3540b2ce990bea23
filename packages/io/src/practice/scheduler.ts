import type { Grade, Scheduler } from "@wordtangle/core";
import { FSRSAlgorithm, Rating } from "ts-fsrs";
import { once } from "../formats/fields.ts";

const RATINGS: Readonly<Record<Grade, number>> = {
  right: Rating.Good,
  hinted: Rating.Hard,
  wrong: Rating.Again,
};

const fsrs = /* @__PURE__ */ once(
  () => new FSRSAlgorithm({ enable_fuzz: false, enable_short_term: false }),
);

/**
 * FSRS with its default weights, in whole days and without fuzz. A word is due when its chance of
 * recall has fallen to 90%. Its memory is its stability and its difficulty.
 */
export const FSRS_SCHEDULER: Scheduler = {
  next(memory, grade, elapsed) {
    const before = memory && { stability: memory[0]!, difficulty: memory[1]! };
    const { stability, difficulty } = fsrs().next_state(before, elapsed, RATINGS[grade]);
    return { memory: [stability, difficulty], days: fsrs().next_interval(stability, elapsed) };
  },
  recall: (memory, elapsed) => fsrs().forgetting_curve(elapsed, memory[0]!),
};
