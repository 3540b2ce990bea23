import { gzipSync } from "node:zlib";
import { DIFFICULTIES } from "@wordtangle/core";
import { describe, expect, it } from "vitest";
import { answerWords, realWords, rudeWords } from "./index.ts";

/** Those of the space-separated words that are in the list. */
function among(list: readonly string[], words: string) {
  return words.split(" ").filter((word) => list.includes(word));
}

function expectAll(list: readonly string[], words: string) {
  expect(among(list, words)).toEqual(words.split(" "));
}

describe.each([
  ["answerWords", answerWords, /^[a-z]{3,}$/],
  ["realWords", realWords, /^[a-z]{2,}$/],
  ["rudeWords", rudeWords, /^\p{Ll}{3,}$/u],
])("%s", (_name, list, shape) => {
  it("holds single lower-case words, in order and once each", () => {
    expect(list().filter((word) => !shape.test(word))).toEqual([]);
    expect(list().join()).toBe([...new Set(list())].sort().join());
  });

  it("is computed once", () => {
    expect(list()).toBe(list());
  });
});

describe("answers", () => {
  it("number at least 5,000, with everyday and long words among them", () => {
    expect(answerWords().length).toBeGreaterThanOrEqual(5000);
    expectAll(answerWords(), "cat tower forest morning giraffe pancake responsibility");
  });

  it.each([
    ["easy", 4, 5],
    ["medium", 6, 7],
    ["hard", 8, 10],
  ] as const)("include hundreds of %s words of %i to %i letters", (difficulty, min, max) => {
    const fitting = answerWords(difficulty).filter(({ length }) => length >= min && length <= max);
    expect(fitting.length).toBeGreaterThan(500);
  });

  it("fall into tiers by familiarity", () => {
    const tierOf = (word: string) => DIFFICULTIES.filter((d) => answerWords(d).includes(word));
    expect(["water", "absorb", "eloquent"].map(tierOf)).toEqual([["easy"], ["medium"], ["hard"]]);
  });

  it("leave out names, abbreviations, inflections and regional spellings", () => {
    expect(among(answerWords(), "london french info cats walked taken colour color")).toEqual([]);
  });

  it("leave out what a class should not meet", () => {
    expect(among(answerWords(), "heroin condom murder suicide vodka idiot corpse")).toEqual([]);
  });

  it("are all real words, and none is rude", () => {
    const real = new Set(realWords());
    const rude = new Set(rudeWords());
    expect(answerWords().filter((word) => !real.has(word) || rude.has(word))).toEqual([]);
  });
});

describe("real words", () => {
  it("include inflections, short words and both spellings", () => {
    expectAll(realWords(), "tower wrote cats walked ox colour color");
  });

  it("include innocent words that resemble rude ones", () => {
    expectAll(realWords(), "cockpit assess assesses pudding butter grape shaggy");
  });

  it("leave out obscenities and slurs, however inflected", () => {
    expect(among(realWords(), "shit bullshitted wanked pornographic squaws gyps")).toEqual([]);
  });

  it("compress to less than 250 kB", () => {
    expect(gzipSync(realWords().join(" ")).length).toBeLessThan(250_000);
  });
});

describe("rude words", () => {
  it("cover eight languages, with and without accents", () => {
    expectAll(rudeWords(), "fuck mierda cabrón cabron putain scheiße scheisse caralho cazzo");
    expectAll(rudeWords(), "хуй μαλάκας μαλακας");
  });

  it("leave out the innocent words of their sources", () => {
    expect(among(rudeWords(), "kumquat welfare bite trio martillo cerveja pesce")).toEqual([]);
  });

  it("are never offered as real words", () => {
    const real = new Set(realWords());
    expect(rudeWords().filter((word) => real.has(word))).toEqual([]);
  });
});
