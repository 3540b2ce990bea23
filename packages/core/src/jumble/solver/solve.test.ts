import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  anyJumble,
  anySteps,
  breadthFirst,
  fitStep,
  plainDistance,
  TOO_HARD,
  wins,
} from "../../../test/jumble-oracle.ts";
import { InputError } from "../../errors.ts";
import { applyStep, type Rules } from "../operations.ts";
import { Budget } from "./budget.ts";
import { solveJumble, solveLetters } from "./solve.ts";

const SLOW = { timeout: 60_000 };

function solved(scrambled: string, solution: string, rules: Rules) {
  const { steps, proved } = solveJumble(scrambled, solution, rules);
  if (!wins(scrambled, solution, rules, steps)) expect.fail(`${scrambled} misses ${solution}`);
  return { length: steps.length, proved };
}

function permutations(word: string): string[] {
  if (word.length < 2) return [word];
  return [...word].flatMap((first) =>
    permutations(word.replace(first, "")).map((rest) => first + rest),
  );
}

describe("solveJumble", SLOW, () => {
  it("matches every par vector", () => {
    const file = new URL("../../../test/fixtures/par-vectors.tsv", import.meta.url);
    const rows = readFileSync(file, "utf8").trim().split(/\r?\n/).slice(1);
    expect(rows).toHaveLength(120);
    for (const row of rows) {
      const [rules, scrambled, solution, par] = row.split("\t");
      expect(solved(scrambled!, solution!, rules as Rules), row).toEqual({
        length: Number(par),
        proved: true,
      });
    }
  });

  it.each([
    ["abcd", [1, 13, 10]],
    ["abcde", [1, 24, 91, 4]],
    ["abcdef", [1, 38, 359, 322]],
    ["abcdefg", [1, 55, 910, 3610, 464]],
    ["abcdefgh", [1, 75, 1880, 16798, 21512, 54]],
  ])("finds the known number of arrangements of %s at each distance @slow", (word, expected) => {
    const counts = expected.map(() => 0);
    for (const scrambled of permutations(word))
      counts[solved(scrambled, word, "classic").length]!++;
    expect(counts).toEqual(expected);
  });

  it("agrees with a plain breadth-first search, and wins through the models", () => {
    fc.assert(
      fc.property(anyJumble(1, 7, "abcdenñoя"), ({ scrambled, solution, rules }) => {
        expect(solved(scrambled, solution, rules)).toEqual({
          length: plainDistance(scrambled, solution, rules),
          proved: true,
        });
      }),
      { seed: 4, numRuns: 200 },
    );
  });

  it.each([
    ["dfbeac", "sort"],
    ["assassin", "sort"],
    ["referred", "classic"],
  ] as const)("is exact from %s to every arrangement under the %s rules @slow", (start, rules) => {
    const wrong = [...breadthFirst(start, rules)].filter(
      ([word, distance]) => solved(start, word, rules).length !== distance,
    );
    expect(wrong).toEqual([]);
  });

  it.each([
    ["megcnbkljaifdh", "hdemgjlanfibck", "classic", 9],
    ["giehjacbfd", "bjfdcaehgi", "sort", 6],
    ["jihgfedcba", "abcdefghij", "sort", 1],
  ] as const)("proves %s to %s under the %s rules", (scrambled, solution, rules, length) => {
    expect(solved(scrambled, solution, rules)).toEqual({ length, proved: true });
  });

  it("proves a short scramble of a long word", () => {
    const solution = "electroencephalographers";
    fc.assert(
      fc.property(anySteps, (codes) => {
        const steps = codes.map((code) => fitStep(code, solution.length, "classic"));
        const scrambled = steps.reduce(applyStep, [...solution]).join("");
        const { length, proved } = solved(scrambled, solution, "classic");
        expect(proved).toBe(true);
        expect(length).toBeLessThanOrEqual(steps.length);
      }),
      { seed: 4 },
    );
    expect(solved("slectroencephalographere", solution, "sort")).toEqual({
      length: 1,
      proved: true,
    });
  });

  it.each(["classic", "sort"] as const)(
    "says so when it gives up under the %s rules @slow",
    (rules) => {
      const { length, proved } = solved(TOO_HARD.scrambled, TOO_HARD.solution, rules);
      expect(proved).toBe(false);
      expect(length).toBeLessThanOrEqual(16);
    },
  );

  it("wins on any budget, and claims a proof only for the true distance", () => {
    fc.assert(
      fc.property(anyJumble(6, 9), fc.nat(18), ({ scrambled, solution, rules }, size) => {
        const budget = new Budget(2 ** size - 1);
        const { steps, proved } = solveLetters([...scrambled], [...solution], rules, budget);
        expect(wins(scrambled, solution, rules, steps)).toBe(true);
        if (proved) expect(steps.length).toBe(solved(scrambled, solution, rules).length);
      }),
      { seed: 4, numRuns: 500 },
    );
  });

  it("ignores case and how accents are encoded", () => {
    expect(solveJumble("AN\u0303O", "año")).toEqual({ steps: [], proved: true });
  });

  it("sorts an accented letter beside its base letter", () => {
    expect(solveJumble("opnmñ", "mnñop", "sort").steps).toEqual([{ op: "sort", i: 0, j: 4 }]);
  });

  it("refuses words that are not anagrams or are past the limit", () => {
    expect(() => solveJumble("house", "mouse")).toThrow(/not anagrams/);
    expect(() => solveJumble("a".repeat(25), "a".repeat(25))).toThrow(/limit is 24/);
    expect(() => solveJumble("", "")).toThrow(InputError);
  });
});
