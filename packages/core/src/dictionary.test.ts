import { expect, test } from "vitest";
import { scripted } from "../test/games.ts";
import { findAnagrams, WordDictionary } from "./dictionary.ts";

test("draws evenly among the distinct words of at most so many letters", () => {
  const random = scripted(0, 1, 2);
  const dictionary = new WordDictionary(["Horse", "ox", "an\u0303o", "OX", "", "cat"], random);
  expect([3, 3, 3].map((max) => dictionary.getRandomWord(max))).toEqual(["ox", "año", "cat"]);
  expect(random.ranges).toEqual([3, 3, 3]);
});

test("says clearly when there is no such word", () => {
  expect(() => new WordDictionary(["horse"], scripted()).getRandomWord(4)).toThrow(
    "The dictionary has no word of at most 4 letters; its shortest has 5.",
  );
  expect(() => new WordDictionary([], scripted()).getRandomWord(4)).toThrow("has no words");
});

test("anagrams count repeated letters", () => {
  expect(findAnagrams("LOOP", ["pool", "poll", "polo", "pool", "loops"])).toEqual(["pool", "polo"]);
});
