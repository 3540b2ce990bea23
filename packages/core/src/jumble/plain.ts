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

/** The letters of some words, with a few shuffled within their word. It may change nothing. */
export function mixed(
  words: readonly (readonly string[])[],
  difficulty: Difficulty,
  random: RandomSource,
): string[] {
  const tiles = words.map((word) => word.map((letter) => ({ letter })));
  const loose = new Set(shuffled(tiles.flat(), random).slice(0, MOST_MIXED[difficulty]));
  return tiles.flatMap((word) => {
    const drawn = shuffled(
      word.filter((tile) => loose.has(tile)),
      random,
    );
    return word.map((tile) => (loose.has(tile) ? drawn.pop()! : tile).letter);
  });
}

/** The route that a learner would take: each step brings the word's next letter to its place. */
export function plainRoute(from: readonly string[], solution: readonly string[]): Step[] {
  const j = from.findIndex((letter, at) => letter !== solution[at]);
  if (j < 0) return [];
  const step: Step = { op: "move", i: from.indexOf(solution[j]!, j), j };
  return [step, ...plainRoute(applyStep(from, step), solution)];
}
