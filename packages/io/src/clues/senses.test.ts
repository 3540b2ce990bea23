import { describe, expect, it } from "vitest";
import { type ClueContext, clueSenses } from "./senses.ts";

const best = async (word: string, context?: ClueContext) =>
  (await clueSenses(word, context))[0]?.clue;

describe("clueSenses", () => {
  it.each([
    ["bear", /furry animal/],
    ["whale", /sea mammal/],
    ["plant", /roots and leaves/],
    ["petal", /parts of a flower/],
    ["Solar System", /^The Sun/],
  ])("gives %s the sense that a child knows", async (word, clue) => {
    expect(await best(word)).toMatch(clue);
  });

  it("follows the list's other words, its title and the part of speech", async () => {
    expect(await best("bat", { words: ["owl", "fox", "badger"] })).toMatch(/mammal/);
    expect(await best("bat", { words: ["ball", "team", "umpire"] })).toMatch(/hitting a ball/);
    expect(await best("mouse", { title: "Computers" })).toMatch(/clicking/);
    expect(await best("bark", { partOfSpeech: "noun" })).toMatch(/tree/);
    expect(await best("bark", { partOfSpeech: "verb", title: "Trees" })).toMatch(/dog/);
  });

  it("keeps the usual sense when one stray word points elsewhere", async () => {
    const words = `laptop because friend garden yellow happy river pencil Monday sister apple
      twelve cloudy doctor`.split(/\s+/);
    expect(await best("mouse", { words })).toMatch(/squeaking/);
  });

  it("turns to WordNet for a part of speech that the bank lacks", async () => {
    const [sense] = await clueSenses("elbow", { partOfSpeech: "verb" });
    expect(sense).toMatchObject({ source: "wordnet", partOfSpeech: "verb" });
  });

  it("chooses among WordNet's senses by the list too", async () => {
    expect(await best("mullet", { words: ["otter", "frog", "newt", "toad"] })).toMatch(/fishes/);
    expect(await best("mullet", { words: ["pasta", "soup", "rice", "stew"] })).toMatch(/flesh/);
  });

  it("offers the other senses, the bank's before WordNet's", async () => {
    const senses = await clueSenses("bat");
    expect(senses.slice(0, 2).map(({ topic }) => topic)).toEqual(["animals", "sport"]);
    expect(senses.at(-1)!.source).toBe("wordnet");
  });

  it.each([
    ["foxes", "fox", "plural"],
    ["wolves", "wolf", "plural"],
    ["children", "child", "plural"],
    ["fungi", "fungus", "plural"],
    ["hopped", "hop", "past tense"],
    ["hoped", "hope", "past tense"],
    ["caught", "catch", "past tense"],
    ["eaten", "eat", "past participle"],
    ["carries", "carry", "ends in -s"],
    ["running", "run", "ends in -ing"],
    ["happier", "happy", "ends in -er"],
    ["biggest", "big", "ends in -est"],
    ["gently", "gentle", "ends in -ly"],
    ["laziness", "lazy", "ends in -ness"],
    ["colors", "colour", "plural"],
  ])("says how %s comes from %s", async (form, base, note) => {
    expect(await best(form)).toBe(`${await best(base)} (${note})`);
  });

  it("does not take a word of its own for a form of another", async () => {
    expect(await best("seed", { title: "Verbs" })).toMatch(/plant/);
    expect(await best("can’t")).toBe("Is unable to");
  });

  it("has nothing for an unknown or endless word, and refuses what is no word", async () => {
    expect(await clueSenses("zorblax")).toEqual([]);
    expect(await clueSenses("cats".repeat(10_000))).toEqual([]);
    await expect(clueSenses(7 as never)).rejects.toThrow(/word/);
  });
});
