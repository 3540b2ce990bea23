import { isTileLetter, upperLetters } from "@wordtangle/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gridWord } from "./answer.ts";

describe("gridWord", () => {
  it.each([
    ["ice cream", "ICECREAM"],
    ["mother-in-law", "MOTHERINLAW"],
    ["o’clock", "OCLOCK"],
    ["lʼeau", "LEAU"],
    ["¿Qué tal?", "QUÉTAL"],
    ["-ness", "NESS"],
    ["el perro", "ELPERRO"],
    ["apple 🍎\ufe0f", "APPLE"],
    ["soft\u00adhyphen", "SOFTHYPHEN"],
    ["ﬁsh", "FISH"],
    ["ｶﾞﾗｽ", "ガラス"],
    ["Straße", "STRAẞE"],
    ["cafe\u0301", "CAFÉ"],
    ["コーヒー", "コーヒー"],
    ["हिन्दी", "हिन्दी"],
  ])("keeps just the letters of %s", (text, word) => {
    expect(gridWord(text)).toBe(word);
  });

  it.each([
    ["(to) run", "RUN"],
    ["bat (an animal (small))", "BAT"],
    ["bat (animal", "BAT"],
    ["(alone)", "ALONE"],
    ["猫（ねこ）", "猫"],
    ["<b>bold</b>", "BOLD"],
    ["sofa / couch", "SOFA"],
    ["sofa/love seat", "SOFA"],
    ["big; large", "BIG"],
    ["Hund, der", "HUND"],
    ["amigo/a", "AMIGO"],
    ["el/la artista", "ELARTISTA"],
    ["buenos/as amigos", "BUENOSAMIGOS"],
    ["Yes, please!", "YESPLEASE"],
    ["Fine, thanks.", "FINETHANKS"],
    ["bank (2)", "BANK"],
  ])("leaves the asides and alternatives out of %s", (text, word) => {
    expect(gridWord(text)).toBe(word);
  });

  it.each(["H2O", "CO₂", "C++", "R&D", "1984", "?!", "", "caf\ufffd"])(
    "has no word for %j",
    (text) => {
      expect(gridWord(text)).toBe("");
    },
  );

  it.each([
    ["piñata", "PINATA"],
    ["Straße", "STRASSE"],
    ["Łódź", "LODZ"],
    ["cœur", "COEUR"],
    ["Việt", "VIET"],
    ["θάλασσα", "ΘΑΛΑΣΣΑ"],
    ["моло\u0301ко", "МОЛОКО"],
    ["ёлка", "ЕЛКА"],
    ["كَتَبَ", "كتب"],
  ])("folds the accents of %s when asked", (text, word) => {
    expect(gridWord(text, true)).toBe(word);
  });

  it.each(["ЧАЙ", "ЇЖАК", "がっこう", "パン", "한국", "हिन्दी"])("folds nothing in %s", (word) => {
    expect(gridWord(word, true)).toBe(word);
  });

  it("gives only upper-case letters that can stand on tiles", () => {
    const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.string({ unit: "binary" }));
    fc.assert(
      fc.property(text, fc.boolean(), (written, fold) => {
        const word = gridWord(written, fold);
        const letters = upperLetters(word);
        expect(letters.join("")).toBe(word);
        expect(letters.every(isTileLetter)).toBe(true);
        expect(word).toMatch(/^[\p{L}\p{M}]*$/u);
      }),
      { seed: 1, numRuns: 2_000 },
    );
  });
});
