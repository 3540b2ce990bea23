import { type SpellPuzzle, setWords } from "@wordtangle/core";
import { expect, test } from "vitest";
import { builtInSchedule } from "../daily/built-in.ts";
import { encodeSetCode, readSetCode } from "../sets/index.ts";
import { setLanguages } from "../sets/set-languages.ts";
import { makeSet, makeSpell } from "./index.ts";

const FRENCH = [
  { text: "l'école (f)", clue: "school" },
  { text: "le copain / la copine", clue: "friend, pal" },
  { text: "chat", clue: "" },
  { text: "rire", clue: ":-)" },
];

test("takes entries of every shape, and suggests no clue", () => {
  const { puzzles, suggested } = makeSpell([
    "CO2",
    { answer: "don't", clue: "Do not" },
    { word: "ICECREAM", lengths: [3, 5] },
    { line: 9, text: "otter", word: "OTTER", clue: "A swimmer", suggested: true },
    { answer: "cat", clue: "Unscramble: TCA" },
    { answer: "кот", clue: "Т К О" },
  ]);
  expect(puzzles[0]!.words.map(({ text, clue }) => `${text}|${clue}`)).toEqual([
    "CO2|",
    "don't|Do not",
    "ICE CREAM|",
    "otter|",
    "cat|",
    "кот|",
  ]);
  expect(suggested).toEqual([]);
});

test("leaves out repeats and what cannot be typed, but keeps a word with two clues", () => {
  const words = [
    ["bat", "It flies"],
    ["?!", ""],
    ["bat", "It hits"],
    ["bat", "It flies"],
    ["a".repeat(201), ""],
  ];
  const { placed, skipped } = makeSpell(words.map(([text, clue]) => ({ text: text!, clue })));
  expect(placed).toEqual(["bat", "bat"]);
  expect(skipped.map(({ line, detail }) => [line, detail!.code])).toEqual([
    [2, "spell.untypable"],
    [4, "answer.repeats-line"],
    [5, "spell.too-long"],
  ]);
});

test("both directions are two tests, each in its own language, and they survive a code", async () => {
  const options = {
    as: "spell",
    seed: 1,
    direction: "both",
    language: "fr",
    prompt: "both",
    accents: "lenient",
  } as const;
  const { set, skipped } = await makeSet(
    FRENCH.map(({ text, clue }) => ({ answer: text, clue })),
    options,
  );
  expect(setWords(set).map(({ game, written, clue }) => [game, written, clue])).toEqual([
    ...FRENCH.map(({ text, clue }) => [0, text, clue]),
    [1, "school", "l'école (f)"],
    [1, "friend, pal", "le copain / la copine"],
  ]);
  expect(skipped.map(({ text, detail }) => [text, detail!.code])).toEqual([
    ["chat", "spell.no-clue-to-reverse"],
    ["rire", "spell.clue-not-reversible"],
  ]);
  expect([0, 1].map(setLanguages(set, "en"))).toEqual([
    { answers: "fr", clues: "en" },
    { answers: "en", clues: "fr" },
  ]);
  const code = encodeSetCode(set);
  expect([code.slice(0, 3), readSetCode(code)]).toEqual(["s2-", set]);
});

test("a reversed test takes the language of the clues", () => {
  const reversed = (clue: string, options = {}): SpellPuzzle =>
    makeSpell([{ text: "dog", clue }], { direction: "reverse", ...options }).puzzles[0]!;
  expect(reversed("いぬ").language).toBe("ja");
  expect(reversed("كلب").language).toBe("ar");
  expect(reversed("perro", { language: "en", clueLanguage: "es" })).toMatchObject({
    language: "es",
    clueLanguage: "en",
  });
  expect(() => reversed("")).toThrow("No word has a clue");
});

test("Spell has no daily", async () => {
  await expect(builtInSchedule().puzzle("spell", "2026-12-25")).rejects.toThrow(
    /daily.*thread.*spell/,
  );
});
