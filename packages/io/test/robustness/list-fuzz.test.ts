import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { checkLengths, isTileLetter, splitLetters } from "@wordtangle/core";
import { strFromU8, unzipSync } from "fflate";
import { type ReadList, readWordList, type WordListOptions } from "../../src/word-list/index.ts";
import { officeFixture, zipOf } from "../office-files.ts";
import { fuzz, outcomeOf } from "./fuzzing.ts";
import { mutateText, UNSAFE } from "./mutate.ts";
import type { Dice } from "./runs.ts";

const CASES = new URL("../fixtures/list-cases/", import.meta.url);
const LISTS = readdirSync(CASES)
  .filter((name) => /\.(?:csv|txt|md)$/.test(name))
  .sort()
  .map((name) => readFileSync(new URL(name, CASES)));
const OFFICE = ["workbook.xlsx", "workbook.ods", "tables.docx", "lists.docx", "tables.odt"].map(
  officeFixture,
);
const PARTS = OFFICE.map((bytes) => {
  const parts = unzipSync(bytes, { filter: ({ name }) => /^(?:content|xl|word\/doc)/.test(name) });
  return Object.entries(parts).map(([name, part]) => [name, strFromU8(part)]);
});
const OPTIONS: WordListOptions[] = [
  { foldAccents: true, dropArticles: true },
  { language: "tr" },
  { language: "nl" },
  { encoding: "shift_jis" },
  { titleLine: true },
  { titleLine: false, headings: false },
  { alternateLines: true },
  { answerColumn: "all" },
  { groupColumn: 1, partOfSpeechColumn: 2 },
  { sheet: "2" },
];

function check({ title, entries, skipped, notes, warnings, groups, sheets }: ReadList) {
  assert(entries.length > 0);
  for (const { word, lengths } of entries) {
    assert(word !== "" && splitLetters(word).every(isTileLetter), `Unplayable: ${word}`);
    assert.equal(checkLengths(splitLetters(word), lengths), null);
  }
  const grouped = groups.flatMap((group) => group.entries);
  assert(groups.length === 0 || grouped.length === entries.length);
  const rows = [...entries, ...skipped, ...warnings].flatMap((row) => Object.values(row));
  const titles = groups.map((group) => group.title);
  assert.doesNotMatch([title, ...titles, ...sheets, ...notes, ...rows].join(" "), UNSAFE);
}

function fuzzList(name: string, inputs: number, make: (dice: Dice) => string | Uint8Array) {
  fuzz(name, inputs, (dice) => {
    const [input, options] = [make(dice), dice.oneIn(3) ? dice.pick(OPTIONS) : {}];
    return outcomeOf(options, () => readWordList(input, options), check);
  });
}

function mutateBytes(original: Uint8Array, dice: Dice) {
  const bytes = new Uint8Array(original);
  do bytes[dice.below(bytes.length)] = dice.below(256);
  while (dice.oneIn(2));
  return bytes;
}

/** Changes a text, an attribute or a whole element, since most other edits only break the XML. */
function mutateXml(xml: string, dice: Dice) {
  const places = [
    ...xml.matchAll(dice.pick([/>([^<]+)/g, /="([^"]*)/g, /(<[^<>]*\/>)/g, /(<[^<>]*>)/g])),
  ];
  if (places.length === 0) return mutateText(xml, dice);
  const { 0: whole, 1: old, index } = dice.pick(places);
  const fresh = dice.pick([
    () => mutateText(old, dice),
    () => "",
    () => dice.pick(places)[1],
    () => dice.pick(["-1", "999", "NaN"]),
  ])();
  return xml.slice(0, index + whole.length - old.length) + fresh + xml.slice(index + whole.length);
}

fuzzList("teacher's list", 60_000, (dice) => {
  const list = Buffer.concat([dice.pick(LISTS), ...(dice.oneIn(3) ? [dice.pick(LISTS)] : [])]);
  return dice.oneIn(3) ? mutateBytes(list, dice) : mutateText(list.toString(), dice);
});

fuzzList("office file", 10_000, (dice) => mutateBytes(dice.pick(OFFICE), dice));

fuzzList("part of an office file", 15_000, (dice) => {
  const parts = dice
    .pick(PARTS)
    .map(([name, xml]) => [name, dice.oneIn(3) ? xml : mutateXml(xml, dice)]);
  return zipOf(Object.fromEntries(parts));
});
