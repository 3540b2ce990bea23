// The plain Jumble: letters are moved or swapped, and no par is worked out.
import type { Difficulty } from "../difficulty.ts";
import { type RandomSource, shuffled } from "../random.ts";
import { applyStep, type Step } from "./operations.ts";

/** A long word that is mixed right through is only slow to put back. */
const MOST_MIXED: Readonly<Record<Difficulty, number>> = {
  easy: 4,
  medium: 6,
  hard: Number.POSITIVE_INFINITY,
};

/** The letters with some of them shuffled among their places. It may leave them as they were. */
export function mixed(
  letters: readonly string[],
  difficulty: Difficulty,
  random: RandomSource,
): string[] {
  const places = shuffled([...letters.keys()], random).slice(0, MOST_MIXED[difficulty]);
  const sources = shuffled(places, random);
  return letters.map((_, at) => letters[sources[places.indexOf(at)] ?? at]!);
}

/** The route that a learner would take: each step brings the word's next letter to its place. */
export function plainRoute(from: readonly string[], solution: readonly string[]): Step[] {
  const j = from.findIndex((letter, at) => letter !== solution[at]);
  if (j < 0) return [];
  const step: Step = { op: "move", i: from.indexOf(solution[j]!, j), j };
  return [step, ...plainRoute(applyStep(from, step), solution)];
}
