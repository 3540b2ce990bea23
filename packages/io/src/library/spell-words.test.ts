import { newSet, newSpell } from "@wordtangle/core";
import { expect, test } from "vitest";
import { readWordList } from "../index.ts";
import { encodeSetCode } from "../sets/index.ts";
import { gamesOfList, listOfWords, spellWordsOf } from "./index.ts";
import { openSource } from "./open-source.ts";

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
