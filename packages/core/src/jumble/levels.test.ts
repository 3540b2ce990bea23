import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { breadthFirst, plainDistance } from "../../test/jumble-oracle.ts";
import { SeededRandom } from "../random.ts";
import { dealJumbleAt } from "./levels.ts";
import { RULES } from "./operations.ts";
import { solveJumble } from "./solver/solve.ts";

const words = "cat lamp House banana planet kitchen assassin umbrella background".split(" ");
const anyRules = fc.constantFrom(...RULES);
const random = () => new SeededRandom(4);

describe("dealJumbleAt", { timeout: 60_000 }, () => {
  it.each([
    ["easy", [4, 5], [2]],
    ["medium", [6, 7], [3]],
    ["hard", [8, 9, 10], [4, 5, 6]],
  ] as const)("deals %s words of %j letters at par %j", (difficulty, lengths, pars) => {
    fc.assert(
      fc.property(fc.nat(), anyRules, (seed, rules) => {
        const dealt = dealJumbleAt({ difficulty, words, rules, random: new SeededRandom(seed) });
        expect(lengths).toContain(dealt.solution.length);
        expect(pars).toContain(dealt.par);
        expect(solveJumble(dealt.scrambled, dealt.solution, rules).steps.length).toBe(dealt.par);
        if (rules === "classic") expect(dealt.transformations).toBeGreaterThanOrEqual(dealt.par!);
      }),
      { seed: 4, numRuns: 30 },
    );
  });

  it.each(RULES)("takes a short word as near to hard as the %s rules allow", (rules) => {
    for (const word of ["lamp", "house", "planet"]) {
      const starts = [...breadthFirst(word, "classic")].map(([start]) => start);
      const most = Math.max(...starts.map((start) => solveJumble(start, word, rules).steps.length));
      const dealt = dealJumbleAt({ difficulty: "hard", words: [word], rules, random: random() });
      expect(plainDistance(dealt.scrambled, word, rules), word).toBe(Math.min(most, 4));
    }
  });

  it("deals a long word at an easy par, with its clue", () => {
    const options = { words: ["background"], clue: "Setting", random: random() };
    expect(dealJumbleAt({ difficulty: "easy", ...options })).toMatchObject({
      par: 2,
      clue: "Setting",
    });
  });

  it("settles only for a proved par on a very long word @slow", () => {
    const options = { words: ["electroencephalographers"], random: random() };
    const { par } = dealJumbleAt({ difficulty: "hard", rules: "sort", ...options });
    expect(par).toBeGreaterThanOrEqual(2);
  });

  it("never starts on another real word", () => {
    const [free, ...taken] = [...breadthFirst("stop", "classic")]
      .filter(([, distance]) => distance === 2)
      .map(([word]) => word);
    const realWords = taken.values();
    const dealt = dealJumbleAt({
      difficulty: "easy",
      words: ["stop"],
      realWords,
      random: random(),
    });
    expect(dealt).toMatchObject({ scrambled: free, anagrams: taken });
  });

  it.each([
    [[], /no words/],
    [["cat"], /No scramble of "cat" with a proved par of 2/],
    [["aaaa", "aaab"], /No scramble of these words/],
    [["ab".repeat(13)], /limit is 24/],
  ])("refuses %j", (given, message) => {
    expect(() => dealJumbleAt({ difficulty: "easy", words: given, random: random() })).toThrow(
      message,
    );
  });
});
