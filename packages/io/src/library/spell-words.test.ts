import { newSet, newSpell } from "@wordtangle/core";
import { expect, test } from "vitest";
import { readWordList } from "../index.ts";
import { encodeSetCode } from "../sets/index.ts";
import { gamesOfList, listOfWords, spellWordsOf } from "./index.ts";
import { openSource } from "./open-source.ts";
import { withRowsAdded } from "./rows.ts";
import { refusalsOf } from "./spell-words.ts";

const LIST = `word,clue,week
oxygen,We breathe it,1
CO2,We breathe it out,1
l'eau (f),Water,1
山,Mountain,2
1066,Hastings,2
,No word,2
a bird in the hand is worth two in the bush,Keep what you have,2
`;
const WORDS = [
  ["oxygen", "We breathe it"],
  ["CO2", "We breathe it out"],
  ["l'eau (f)", "Water"],
  ["山", "Mountain"],
  ["1066", "Hastings"],
  ["a bird in the hand is worth two in the bush", "Keep what you have"],
];

test("a list gives the same words, in order, whether it was just read or is saved", async () => {
  const choices = { groupColumn: "week" };
  const read = spellWordsOf(await readWordList(LIST, choices));
  const saved = spellWordsOf(await openSource({ name: "list.csv", content: LIST }, choices));
  for (const { words, skipped } of [read, saved]) {
    expect(words.map(({ text, clue }) => [text, clue])).toEqual(WORDS);
    expect(words.map(({ group }) => group!.at(-1)).join("")).toBe("111222");
    expect(skipped.map(({ detail }) => detail.code)).toEqual(["list.row-empty"]);
  }
  expect(read.words.map(({ line }) => line)).toEqual([2, 3, 4, 5, 6, 8]);
});

test("a suggestion is a clue only on request, and scrambled letters never are @slow", async () => {
  const rows = ["otter", "zxqv", "heron", "www.example.org"].map((text) => ({ text, clue: "" }));
  const { list } = await gamesOfList(listOfWords("", rows));
  expect(list.rows[1]!.suggestion).toMatch(/^Unscramble/);
  const cluesWith = (suggestions: boolean) =>
    spellWordsOf(list, { suggestions }).words.map(({ clue }) => clue);
  expect(cluesWith(false)).toEqual(["", "", ""]);
  expect(cluesWith(true)).toEqual([list.rows[0]!.suggestion, "", list.rows[2]!.suggestion]);
});

test("a test's link opens as a list of its words", async () => {
  const test = newSpell(
    WORDS.map(([text, clue]) => ({ text: text!, clue })),
    { language: "fr" },
  );
  const list = await openSource({
    name: "",
    content: encodeSetCode(newSet([test], { title: "Mixed" })),
  });
  expect(list).toMatchObject({ title: "Mixed", layout: { kind: "tangle", language: "fr" } });
  expect(spellWordsOf(list).words).toMatchObject(test.words);
});

const FORMULAS = ["H2O", "CO2", "NaCl2", "CH4", "H2SO4"];
const NAMES = ["water", "carbon dioxide", "salt", "methane", "sulphuric acid"];
const paired = (words: string[], sign: string, clues = NAMES): string =>
  words.map((word, at) => word + sign + clues[at]).join("\n");

test.each([
  [FORMULAS.join("\n"), {}, FORMULAS],
  [`Word,Clue\n${paired(FORMULAS, ",")}`, {}, FORMULAS],
  [paired(FORMULAS, ",Which is the formula of "), {}, FORMULAS],
  ...[",", "\t", " - ", ": "].map((sign) => [
    paired(FORMULAS, sign),
    { answerColumn: 1 },
    FORMULAS,
  ]),
  [paired([..."789"], ",", ["seven", "eight", "nine"]), { answerColumn: 1 }, [..."789"]],
  [paired([..."山川水火"], ",", ["mountain", "river", "water", "fire"]), {}, [..."山川水火"]],
  [paired([..."yoae"], " - ", ["and", "or", "to", "and"]), {}, [..."yoae"]],
  ["山\n川\n水", {}, [..."山川水"]],
] as [string, object, string[]][])(
  "spells %j, which fits no grid",
  async (content, choices, words) => {
    const read = await readWordList(content, { ...choices, forSpelling: true });
    const saved = await openSource({ name: "list.txt", content }, choices);
    for (const list of [read, saved])
      expect(spellWordsOf(list).words.map(({ text }) => text)).toEqual(words);
    expect(read.warnings.filter(({ line }) => !line)).toEqual([]);
    const { list } = await gamesOfList(saved);
    expect(list.rows.map(({ text }) => text)).toEqual(words);
    expect([list.reading!.skipped, refusalsOf(list)]).toEqual([[], {}]);
  },
);

test("says why a formula is left out once its list has a game", async () => {
  const formulas = await openSource({ name: "", content: FORMULAS.join("\n") });
  const { list } = await gamesOfList(withRowsAdded(formulas, [{ text: "salt", clue: "White" }]));
  expect(Object.keys(refusalsOf(list))).toEqual([..."12345"]);
});

test("asks whether formulas or their names are to be spelt, and refuses formulas for a grid", async () => {
  const list = paired(FORMULAS, ",");
  expect((await readWordList(list, { forSpelling: true })).warnings).toMatchObject([
    { code: "columns-unsure", values: { column: { number: 2 }, other: { number: 1 } } },
  ]);
  await expect(readWordList(list, { answerColumn: 1 })).rejects.toThrow(/no usable words.*H2O/);
});
