import { afterEach, expect, test } from "vitest";
import { digest, phraseWith, rich, t, tn } from "./words.ts";

const words = (count: number) => tn("1 word", "{count} words", { count });

afterEach(() => phraseWith("en-GB", {}));

test("English is filled in, without its notes, and a value is never read as a name", () => {
  expect(t("Word {round} of {rounds}", { round: "{rounds}", rounds: 7 })).toBe(
    "Word {rounds} of 7",
  );
  expect(t("Open|a file")).toBe("Open");
  expect([0, 1, 12_000].map(words)).toEqual(["0 words", "1 word", "12,000 words"]);
});

test("a translation brings its own order, plurals and numbers", () => {
  const forms = { one: "{count} слово", few: "{count} слова", other: "{count} слів" };
  phraseWith("uk", { [digest("{count} words")]: forms, [digest("{a} then {b}")]: "{b} після {a}" });
  expect([21, 3, 5, 12_000].map(words)).toEqual([
    "21 слово",
    "3 слова",
    "5 слів",
    "12\u00a0000 слів",
  ]);
  const [a, b] = [{}, {}];
  expect(rich("{a} then {b}", { a, b })).toEqual(["", b, " після ", a, ""]);
  expect(t("Not translated")).toBe("Not translated");
});
