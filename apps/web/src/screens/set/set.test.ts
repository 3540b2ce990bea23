import { expect, it } from "vitest";
import { clueLanguage, likelyLanguage } from "./clue-language.ts";
import { learnerName, timespan } from "./scorm-report.ts";

it.each([
  [["A pet that purrs", "It is made in a pot"], "en"],
  [["El animal que ladra", "Vive en el agua y nada"], "es"],
  [["Il miaule dans la maison", "Une boisson du matin"], "fr"],
  [["Ein Tier, das bellt"], "de"],
  [["The plural of niño", "The word for año and mañana"], "en"],
  [["γάτα", "σκύλος"], "el"],
  [["dog", "cat", ""], undefined],
])("takes the clues %j to be in %s", (clues, language) => {
  expect(clueLanguage(clues)).toBe(language);
});

it("never takes text for a language of another script", () => {
  expect(likelyLanguage(["dog"], ["fr", "es"])).toBe("fr");
  expect(likelyLanguage(["dog"], ["ar", undefined])).toBe("en");
  expect(likelyLanguage(["кошка"], ["en-GB", "uk"])).toBe("uk");
  expect(likelyLanguage(["кошка"], ["en-GB"])).toBe("ru");
  expect(likelyLanguage(["ድመት"], ["en-GB"])).toBe("und");
});

it("writes SCORM's timespans", () => {
  expect([0, 59_600, 3_723_000, 4e10].map(timespan)).toEqual([
    "00:00:00",
    "00:01:00",
    "01:02:03",
    "9999:06:40",
  ]);
});

it("makes a usable name of any that a platform gives", () => {
  expect(["Núñez, Ana", " , ", "Cher", "𠮷".repeat(30)].map(learnerName)).toEqual([
    "Ana Núñez",
    "Pupil",
    "Cher",
    "𠮷".repeat(20),
  ]);
});
