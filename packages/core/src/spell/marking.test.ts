import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { spokenAnswer } from "../letters/shown.ts";
import { wordKey } from "../practice/practice-list.ts";
import { differenceOf, markSpelling } from "./marking.ts";

const verdict = (wrote, text, options?) => {
  const { right, why } = markSpelling(wrote, text, options);
  return right ? "right" : why;
};

describe("an attempt is right", () => {
  it.each([
    ["case", "DER hund", "der Hund"],
    ["outer and doubled spaces", "  ice   cream ", "ice cream"],
    ["the kind of apostrophe", "don’t", "don't"],
    ["an accent typed for an apostrophe", "don´t", "don’t"],
    ["the kind of hyphen", "wi–fi", "Wi-Fi"],
    ["marks at its ends", "qué tal", "¿Qué tal?"],
    ["a full stop that a phone added", "badge.", "badge"],
    ["a French space before a mark", "ça va", "Ça va ?"],
    ["being the first alternative", "le copain", "le copain / la copine"],
    ["being a later alternative", "la copine", "le copain / la copine"],
    ["listing them in another order", "la copine/le copain", "le copain / la copine"],
    ["being an alternative after a comma", "large", "big, large"],
    ["leaving out a bracket", "l'école", "l'école (f)"],
    ["keeping a bracket", "l'école (f)", "l'école (f)"],
    ["writing a bracket out", "to swim", "(to) swim"],
    ["writing one bracket of two out", "to swim", "(to) swim (v)"],
    ["writing a bracketed ending", "amie", "ami(e)"],
    ["one alternative's own bracket", "la prof (f)", "le prof (m) / la prof (f)"],
    ["the second of two articles", "la artista", "el/la artista"],
    ["the ending after a slash", "amiga", "amigo/a"],
    ["an added ending", "grande", "grand/e"],
    ["a short alternative of a short word", "an", "a/an"],
    ["leaving out a plural's note", "der Hund", "der Hund, -e"],
    ["leaving out a plural", "der Apfel", "der Apfel, die Äpfel"],
    ["keeping a plural", "der Apfel, die Äpfel", "der Apfel, die Äpfel"],
    ["being a feminine after a comma", "die Ärztin", "der Arzt, die Ärztin"],
    ["being a second gender", "die Angestellte", "der Angestellte / die Angestellte"],
    ["decomposed accents", "cafe\u0301", "café"],
    ["full-width letters", "ＣＯ２", "CO2"],
    ["a small digit", "co2", "CO₂"],
    ["capitals, which have no ß", "STRASSE", "Straße"],
    ["a final sigma", "ΟΔΌΣ", "οδός"],
    ["Arabic vowel marks", "كتب", "كَتَبَ"],
    ["Arabic vowel marks that were added", "كَتَبَ", "كتب"],
    ["Hebrew points", "שלום", "שָׁלוֹם"],
    ["nothing", "山", "山"],
    ["nothing, in a fraction", "1/2", "1/2"],
    ["nothing, in a rate", "km/h", "km/h (speed)"],
    ["the case of initials", "ac/dc", "AC/DC"],
    ["being an alternative of a rate", "kph", "km/h / kph"],
    ["listing a rate second", "kph, km/h", "km/h, kph"],
    ["being one of two words in capitals", "she", "HE/SHE"],
    ["being one of two titles", "Mrs", "Mr/Mrs"],
    ["the article of a noun that has two", "die Angestellte", "der/die Angestellte"],
    ["a dotted capital outside Turkish", "istanbul", "İstanbul"],
  ])("when it differs by %s", (_, wrote, text) => {
    expect(markSpelling(wrote, text)).toEqual({ wrote, text, right: true });
  });

  it("by Turkish case in Turkish", () => {
    const tr = { language: "tr" };
    expect(verdict("IŞIK", "ışık", tr)).toBe("right");
    expect(verdict("İNCİ", "inci", tr)).toBe("right");
    expect(verdict("INCI", "inci", tr)).toBe("accents");
  });

  it("without its accents only where the teacher is lenient, and is told of them", () => {
    const lenient = { accents: "lenient" } as const;
    expect(markSpelling("l'ecole", "l'école", lenient)).toMatchObject({
      right: true,
      why: "accents",
    });
    expect(verdict("ecole", "l'école", lenient)).toBe("article");
    expect(verdict("か", "が", lenient)).toBe("other");
  });
});

it.each([
  ["l'ecole", "l'école (f)", "accents"],
  ["l'ècole", "l'école", "accents"],
  ["soeur", "sœur", "accents"],
  ["strasse", "Straße", "accents"],
  ["dont", "don't", "sign"],
  ["do'nt", "don't", "sign"],
  ["wi fi", "Wi-Fi", "sign"],
  ["ice-cream", "ice cream", "sign"],
  ["lécole", "l'école", "sign"],
  ["école", "l'école", "article"],
  ["la école", "l'école", "article"],
  ["die Hund", "der Hund", "article"],
  ["le copine", "le copain / la copine", "article"],
  ["the cat", "cat", "article"],
  ["كتاب", "الكتاب", "article"],
  ["baj", "badge", "other"],
  ["icecream", "ice cream", "other"],
  ["a", "amigo/a", "other"],
  ["-e", "der Hund, -e", "other"],
  ["¨-er", "das Haus, ¨-er", "other"],
  ["nen", "die Ärztin, nen", "other"],
  ["die Mädchen", "das Mädchen, die Mädchen", "article"],
  ["die Apfel", "der Apfel, die Äpfel", "article"],
  ["Häuser", "das Haus, Häuser", "other"],
  ["die Museen", "das Museum, die Museen", "other"],
  ["die Ärztinnen", "der Arzt, die Ärzte / die Ärztin, die Ärztinnen", "other"],
  ["der", "Hund, der", "other"],
  ["el", "el/la artista", "other"],
  ["euse", "heureux/euse", "other"],
  ["f", "l'école (f)", "other"],
  ["huge", "big (large, huge)", "other"],
  ["2", "1/2", "other"],
  ["1", "1/2", "other"],
  ["km", "km/h", "other"],
  ["h", "km/h", "other"],
  ["50 km fahren", "50 km/h fahren", "other"],
  ["m", "m/s²", "other"],
  ["or", "and/or", "other"],
  ["n", "n/a", "other"],
  ["AC", "AC/DC", "other"],
  ["thanks", "Very well, thanks.", "other"],
  ["line and sinker", "hook, line and sinker", "other"],
  ["bage/badge", "badge", "other"],
  ["чаи", "чай", "other"],
])("%s for %s is wrong by %s", (wrote, text, why) => {
  expect(markSpelling(wrote, text)).toEqual({ wrote, text, right: false, why });
});

it("shows the difference from the nearest alternative, letter by letter", () => {
  const shown = (letters) => letters.map(({ letter, same }) => (same ? letter : `[${letter}]`));
  const compare = (wrote, text) =>
    Object.values(differenceOf(markSpelling(wrote, text))).map((each) => shown(each).join(""));
  expect(compare("Baj", "badge")).toEqual(["Ba[j]", "ba[d][g][e]"]);
  expect(compare("la copinne", "le copain / la copine")).toEqual(["la copin[n]e", "la copine"]);
  expect(compare("Heim", "das Haus, ¨-er")[1]).toBe("[d][a][s][ ]H[a][u][s]");
  expect(compare("lecole", "l'école (f)")).toEqual(["l[e]cole", "l['][é]cole"]);
});

describe("for any word", () => {
  const runs = { seed: 24, numRuns: 300 };
  const letter = fc.constantFrom(..."bcdkmpruyéñüçжλ山");
  const word = fc.string({ unit: letter, minLength: 3, maxLength: 9 });
  const phrase = fc
    .tuple(word, fc.constantFrom(" ", "'", "-", ""), word)
    .map((parts) => parts.join(""));
  const anyText = fc.string({ unit: fc.oneof(letter, fc.constantFrom(..."aeS ,/;()'-.?1ßİ")) });

  it("its written form is right", () => {
    fc.assert(
      fc.property(fc.oneof(anyText, fc.string({ unit: "grapheme" })), (text) => {
        expect(verdict(text, text)).toBe("right");
      }),
      runs,
    );
  });

  it("each alternative is right in any case and spacing, with or without its bracket", () => {
    const alternatives = fc.array(phrase, { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(alternatives, fc.constantFrom(" / ", "; ", "/"), word, (each, between, aside) => {
        for (const one of each) {
          const typed = ` ¡${one.toUpperCase().replace("'", "’").replace(" ", "  ")}! `;
          expect(verdict(typed, `${each.join(between)} (${aside})`)).toBe("right");
        }
      }),
      runs,
    );
  });

  it("a letter more or less is wrong, however lenient the test", () => {
    fc.assert(
      fc.property(word, letter, fc.nat(9), (text, extra, at) => {
        const longer = text.slice(0, at) + extra + text.slice(at);
        expect(verdict(longer, text, { accents: "lenient" })).toBe("other");
        expect(verdict(text, longer, { accents: "lenient" })).toBe("other");
      }),
      runs,
    );
  });

  it("leniency makes right exactly what was wrong by accents", () => {
    const short = fc.string({ unit: fc.constantFrom(..."eéèn '"), minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(short, short, (wrote, text) => {
        const isClose = ["right", "accents"].includes(verdict(wrote, text));
        expect(markSpelling(wrote, text, { accents: "lenient" }).right).toBe(isClose);
      }),
      { ...runs, numRuns: 1_000 },
    );
  });

  it("a difference holds both whole, and its same letters agree", () => {
    fc.assert(
      fc.property(phrase, phrase, (typed, text) => {
        const { wrote, word } = differenceOf(markSpelling(typed, text));
        const joined = (letters) => letters.map(({ letter }) => letter).join("");
        const same = (letters) => joined(letters.filter(({ same }) => same));
        expect([joined(wrote), joined(word), same(wrote)]).toEqual([typed, text, same(word)]);
      }),
      runs,
    );
  });
});

it.each(["ŉ boom", "cafe\u200b\u0301"])("%s is a right way to write itself", (text) => {
  expect(markSpelling(text, text).right).toBe(true);
});

it("a missing word is picked out in one piece", () => {
  const { word } = differenceOf(markSpelling("in hand", "in the hand"));
  expect(word.map(({ letter, same }) => (same ? "." : letter)).join("")).toBe("...the ....");
});

it("Greek capitals need no accent, and small letters do", () => {
  const marks = ["ΛΟΓΟΣ", "ΛΌΓΟΣ", "λογος"].map((wrote) => markSpelling(wrote, "λόγος").right);
  expect(marks).toEqual([true, true, false]);
});

it("a slash that is part of a word is spoken, and practised, with the rest", () => {
  expect(["km/h (speed)", "big/large"].map((text) => spokenAnswer(text))).toEqual(["km/h", "big"]);
  expect(["and/or", "and"].map((text) => wordKey(text))).toEqual(["and/or", "and"]);
});
