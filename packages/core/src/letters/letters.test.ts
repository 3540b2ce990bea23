import fc from "fast-check";
import { expect, test } from "vitest";
import {
  compareLetters,
  isTileLetter,
  lowerLetters,
  splitLetters,
  upperLetters,
} from "./letters.ts";

test("a letter is one grapheme, in NFC", () => {
  expect(splitLetters("an\u0303o")).toEqual(["a", "ñ", "o"]);
  expect(splitLetters("か\u3099き👩‍🚀")).toEqual(["が", "き", "👩‍🚀"]);
});

test("upper-casing never changes the number of letters", () => {
  expect(upperLetters("straße")).toEqual([..."STRAẞE"]);
  expect(upperLetters("ﬁn")).toEqual(["ﬁ", "N"]);
  expect(upperLetters("λόγος")).toEqual([..."ΛΌΓΟΣ"]);
  expect(lowerLetters("STRAẞE")).toEqual([..."straße"]);
});

test("both small sigmas are one letter, since their tiles look alike", () => {
  expect(lowerLetters("σκύλος")).toEqual(lowerLetters("ΣΚΎΛΟΣ"));
});

test("upper-casing ignores the locale", () => {
  expect(upperLetters("iı")).toEqual(["I", "I"]);
});

test("long text splits as it would in one piece", () => {
  const segmenter = new Intl.Segmenter("en");
  const pieces = fc.constantFrom("a", "\u0301", "👩‍🚀", "🇫🇷", "🇩", "क्", "ष", "\u0302".repeat(600));
  fc.assert(
    fc.property(fc.array(pieces, { minLength: 100, maxLength: 300 }), (parts) => {
      const text = parts
        .join("")
        .replace(/\u0302{1200,}/g, "b")
        .normalize("NFC");
      expect(splitLetters(text)).toEqual(Array.from(segmenter.segment(text), (s) => s.segment));
    }),
    { seed: 1, numRuns: 10 },
  );
});

test("a tile holds nothing invisible and none of a file's syntax", () => {
  expect(["A", "ñ", "7", "あ", "🙂"].filter(isTileLetter)).toHaveLength(5);
  expect(["", " ", ",", "#", '"', "\x1b", "\u202e", "\u0301"].filter(isTileLetter)).toEqual([]);
});

test("an accented letter sorts after its base letter", () => {
  expect([..."zoñnén"].sort(compareLetters).join("")).toBe("énnñoz");
});
