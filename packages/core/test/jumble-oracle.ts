import fc from "fast-check";
import { Challenge, Jumble } from "../src/jumble/jumble.ts";
import { applyStep, operationsOf, RULES, type Rules, type Step } from "../src/jumble/operations.ts";
import { splitLetters } from "../src/letters/letters.ts";
import { SeededRandom } from "../src/random.ts";

/** Twenty-four letters on which the classic search gives up. */
export const TOO_HARD = {
  scrambled: "wljoedixktnruhpfbcvsqgam",
  solution: "maucdefhjklbprgqtnvwxsio",
};

const route: Step[] = [
  ...[0, 2, 4, 19, 21].map((i, at): Step => ({ op: "swap", i, j: 7 + 2 * at })),
  { op: "sort", i: 6, j: 17 },
];

/** A game with a shorter way than the search finds, because it swaps letters in before it sorts. */
export const LATE_SORT = {
  rules: "sort",
  scrambled: TOO_HARD.scrambled,
  solution: route.reduce(applyStep, [...TOO_HARD.scrambled]).join(""),
  route,
} as const;

/** Every arrangement that `start` reaches, nearest first, by plain breadth-first search. */
export function* breadthFirst(start: string, rules: Rules): Generator<[string, number]> {
  const positions = splitLetters(start).map((_, at) => at);
  const steps = operationsOf(rules).flatMap((op) =>
    positions.flatMap((i) => positions.map((j) => ({ op, i, j }))),
  );
  const distances = new Map([[start, 0]]);
  yield [start, 0];
  for (const [word, distance] of distances) {
    const letters = splitLetters(word);
    for (const step of steps) {
      const next = applyStep(letters, step).join("");
      if (distances.has(next)) continue;
      distances.set(next, distance + 1);
      yield [next, distance + 1];
    }
  }
}

export function plainDistance(scrambled: string, solution: string, rules: Rules): number {
  for (const [word, distance] of breadthFirst(scrambled, rules)) {
    if (word === solution) return distance;
  }
  throw new Error(`${scrambled} never becomes ${solution}.`);
}

/** Whether the steps win when played through the `Jumble` or `Challenge` class. */
export function wins(scrambled: string, solution: string, rules: Rules, steps: readonly Step[]) {
  const Model = rules === "sort" ? Challenge : Jumble;
  const puzzle = new Model({ getRandomWord: () => solution }, new SeededRandom(0));
  puzzle.generatePuzzle(24, 0);
  puzzle.arrange(splitLetters(scrambled));
  for (const { op, i, j } of steps) puzzle.cellsSelected(i, j, operationsOf(rules).indexOf(op));
  return puzzle.isSolutionCorrect();
}

/** A word, often with repeated letters, a shuffle of it, and a rule set. */
export function anyJumble(minLength: number, maxLength: number, alphabet = "abcdefgh") {
  return fc
    .array(fc.constantFrom(...alphabet), { minLength, maxLength, size: "max" })
    .chain((letters) =>
      fc.record({
        solution: fc.constant(letters.join("")),
        scrambled: fc
          .shuffledSubarray(letters, { minLength: letters.length })
          .map((shuffle) => shuffle.join("")),
        rules: fc.constantFrom(...RULES),
      }),
    );
}

/** Steps as numbers, to be fitted to a word by `fitStep`. */
export const anySteps = fc.array(fc.tuple(fc.nat(2), fc.nat(23), fc.nat(23)), { maxLength: 5 });

export function fitStep([code, i, j]: readonly number[], length: number, rules: Rules): Step {
  return { op: operationsOf(rules)[code!]!, i: i! % length, j: j! % length };
}
