import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { plainDistance, TOO_HARD } from "../../test/jumble-oracle.ts";
import { WordDictionary } from "../dictionary.ts";
import { InputError } from "../errors.ts";
import { generateJumbles } from "../generator/generate-jumbles.ts";
import { SeededRandom } from "../random.ts";
import { dealJumble, makeJumble } from "./deal.ts";
import { dealJumbleAt } from "./levels.ts";
import { RULES } from "./operations.ts";

function scripted(word: string, draws: number[]) {
  return {
    dictionary: { getRandomWord: () => word },
    random: { getRandomInteger: () => draws.shift()! },
    maxLetters: 24,
  };
}

function seeded(words: string[], seed: number) {
  const random = new SeededRandom(seed);
  return { dictionary: new WordDictionary(words, random), random, maxLetters: 6 };
}

describe("makeJumble", { timeout: 60_000 }, () => {
  it("works out par and leaves out what was not given", () => {
    expect(makeJumble({ solution: "House", scrambled: "OHUES" })).toStrictEqual({
      kind: "jumble",
      rules: "classic",
      solution: "house",
      scrambled: "ohues",
      transformations: null,
      par: 2,
    });
  });

  it("carries the clue and the other real words", () => {
    const realWords = new Set(["tower", "wrote", "water"]).values();
    expect(
      makeJumble({ solution: "tower", scrambled: "rotew", clue: "Keep", realWords }),
    ).toMatchObject({ clue: "Keep", anagrams: ["wrote"] });
  });

  it("never calls an unproved length par @slow", () => {
    expect(makeJumble(TOO_HARD)).toMatchObject({ par: null, bestFound: 16 });
  });
});

describe("dealJumble", { timeout: 60_000 }, () => {
  it("never starts solved, and gives the true par", () => {
    const rulesets = fc.constantFrom(...RULES);
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 6 }), rulesets, (seed, count, rules) => {
        const options = seeded(["a", "aaa", "on", "level", "planet", "elephant"], seed);
        const dealt = dealJumble({ ...options, transformations: count, rules });
        expect(["on", "level", "planet"]).toContain(dealt.solution);
        expect(dealt.scrambled).not.toBe(dealt.solution);
        expect(dealt.transformations).toBe(count);
        expect(dealt.par).toBe(plainDistance(dealt.scrambled, dealt.solution, rules));
      }),
      { seed: 4 },
    );
  });

  it("draws again after a scramble that changes nothing", () => {
    const options = scripted("tower", [0, 2, 2, 0, 0, 4]);
    expect(dealJumble({ ...options, transformations: 1, realWords: ["wrote"] })).toMatchObject({
      scrambled: "rowet",
      par: 1,
      anagrams: ["wrote"],
    });
  });

  it("starts solved with no transformations", () => {
    expect(dealJumble({ ...seeded(["aaa"], 1), transformations: 0 }).par).toBe(0);
  });

  it("says when no word can be scrambled", () => {
    const deal = () => dealJumble({ ...seeded(["aaa", "elephant"], 1), transformations: 3 });
    expect(deal).toThrow(InputError);
    expect(deal).toThrow(/No word of at most 6 letters could be scrambled/);
  });

  it("finds a way no longer than undoing the scramble @slow", () => {
    const swaps = [0, 3, 6, 9, 1, 4, 7].flatMap((at) => [0, at, 23 - at]);
    const options = scripted(TOO_HARD.solution, [...swaps, 2, 5, 5]);
    const dealt = dealJumble({ ...options, transformations: 8, rules: "sort" });
    expect(dealt).toMatchObject({ par: null, bestFound: 7 });
  });

  it("does not count on undoing a sort @slow", () => {
    const options = scripted(TOO_HARD.solution, [2, 0, 23]);
    const dealt = dealJumble({ ...options, transformations: 1, rules: "sort" });
    expect(dealt.bestFound).toBeGreaterThan(1);
  });
});

it("no scramble is a strong word, nor a listed one in whatever case @slow", () => {
  const scrambles = Array.from({ length: 60 }, (_, seed) => {
    const random = new SeededRandom(seed);
    const dictionary = { getRandomWord: () => "hits" };
    const listed = (plain: boolean) =>
      generateJumbles([{ word: "hits", clue: "" }], { seed, plain, rudeWords: ["THÍS"] })
        .puzzles[0];
    return {
      dealt: [
        dealJumble({ dictionary, random, maxLetters: 4, transformations: 3 }).scrambled,
        dealJumbleAt({ difficulty: "easy", words: ["tihs"], random }).scrambled,
      ],
      listed: [listed(true).scrambled, listed(false).scrambled],
    };
  });
  expect(scrambles.flatMap(({ dealt, listed }) => [...dealt, ...listed])).not.toContain("shit");
  expect(scrambles.flatMap(({ listed }) => listed)).not.toContain("this");
});
