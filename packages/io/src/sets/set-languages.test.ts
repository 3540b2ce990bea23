import { newSet } from "@wordtangle/core";
import { expect, it } from "vitest";
import { cafe } from "../../test/stores.ts";
import { detectLanguage, likelyLanguage } from "../word-list/language/detect.ts";
import { setLanguages } from "./set-languages.ts";

it.each([
  [["A pet that purrs", "It is made in a pot"], "en"],
  [["El animal que ladra", "Vive en el agua y nada"], "es"],
  [["Il miaule dans la maison", "Une boisson du matin"], "fr"],
  [["Ein Tier, das bellt"], "de"],
  [["The plural of niño", "The word for año and mañana"], "en"],
  [["γάτα", "σκύλος"], "el"],
  [["dog", "cat", ""], undefined],
])("takes the clues %j to be in %s", (clues, language) => {
  expect(detectLanguage(clues, { prose: true })).toBe(language);
});

it("never takes text for a language of another script", () => {
  expect(likelyLanguage(["dog"], ["fr", "es"])).toBe("fr");
  expect(likelyLanguage(["dog"], ["ar", undefined])).toBe("en");
  expect(likelyLanguage(["кошка"], ["en-GB", "uk"])).toBe("uk");
  expect(likelyLanguage(["кошка"], ["en-GB"])).toBe("ru");
  expect(likelyLanguage(["ድመት"], ["en-GB"])).toBe("und");
});

it("gives a game's answers its own language, or else another game's, or else the clues'", () => {
  const games = [cafe(), { ...cafe(), language: "fr" }, { ...cafe(), language: "es" }];
  expect([0, 2].map(setLanguages(newSet(games), "de"))).toEqual([
    { answers: "fr", clues: "en" },
    { answers: "es", clues: "en" },
  ]);
  const unclued = { ...cafe(), rounds: [{ ...cafe().rounds[1], hint: "rudern" }] };
  const set = newSet([unclued], { settings: { locale: "de" } });
  expect(setLanguages(set, "en")(0)).toEqual({ answers: "de", clues: "de" });
});
