import { afterEach, expect, test } from "vitest";
import { compile } from "../../build/languages/plugin.ts";
import { parsePo, readPo } from "../../build/languages/po.ts";
import { wordingOf } from "./catalogue.ts";
import { phraseWith, rich, t, tn } from "./words.ts";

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
  const text = `
msgid "{count} words"
msgstr "{count, plural, one {# слово} few {# слова} other {# слів}}"

msgid "{a} then {b}"
msgstr "{b} після {a}"`;
  phraseWith("uk", wordingOf("uk", [compile(parsePo(text))]).phrases);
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

test("a quoted value keeps its own direction in a language that runs from the right", () => {
  phraseWith("ar", wordingOf("ar", [compile(readPo("ar", "teaching"))]).phrases);
  expect(t("Who is “{name}”?", { name: "Sam J." })).toContain("«\u2068Sam J.\u2069»");
});
