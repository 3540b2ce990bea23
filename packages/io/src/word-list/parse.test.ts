import { readdirSync, readFileSync } from "node:fs";
import { LIMITS } from "@wordtangle/core";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { brief, listFixture } from "../../test/word-lists.ts";
import { packEntries } from "../themes/pack.ts";
import { parseDictionary, parseWordList } from "./index.ts";

describe("parseWordList", () => {
  it("reads one word a line, with nothing to remark on", () => {
    const list = parseWordList(listFixture("plain.txt"));
    expect(list.entries[2]).toEqual({
      line: 3,
      text: "Red squirrel",
      word: "REDSQUIRREL",
      written: "Red squirrel",
      lengths: [3, 8],
      clue: "",
    });
    expect(list).toMatchObject({ skipped: [], notes: [], answerColumn: 1, clueColumn: null });
  });

  it("reads the encodings that game files come in", () => {
    const text = "café;thé\r\npiñata;jeu\r\nniño;garçon";
    for (const bytes of [Buffer.from(`\ufeff${text}`, "utf16le"), Buffer.from(text, "latin1")]) {
      expect(brief(bytes)).toEqual(["CAFÉ=thé", "PIÑATA=jeu", "NIÑO=garçon"]);
    }
  });

  it("folds accents in the grid only", () => {
    const [entry] = parseWordList("café,thé", { foldAccents: true }).entries;
    expect(entry).toEqual({ line: 1, text: "café", word: "CAFE", written: "café", clue: "thé" });
  });

  it("reports each unusable row with its line and the reason", () => {
    const text =
      'Word,Clue\ncat,"two\n\n# lines"\n# note\nH2O,water\n\n,lost\n???,what\n#tag,label\nTotal,12\ndog,';
    const { entries, skipped } = parseWordList(text);
    expect(entries.map(({ line, clue }) => [line, clue])).toEqual([
      [2, "two; # lines"],
      [12, ""],
    ]);
    expect(skipped).toMatchObject([
      { line: 6, text: "H2O", reason: 'The answer contains "2", which is not a letter.' },
      { line: 8, text: ",lost", reason: "The row has no answer." },
      { line: 9, text: "???", reason: "The answer has no letters." },
      { line: 10, text: "#tag,label", reason: 'A line that starts with "#" is a comment.' },
      { line: 11, text: "Total", reason: "The row reads as a spreadsheet's total." },
    ]);
  });

  it("keeps a skipped row's cells, so that it can be put right", () => {
    const { skipped } = parseWordList("Word;Clue;Unit\ncat;purrs;1\nH2O;water;1\n;lost;2");
    expect(skipped.map(({ answer, clue }) => [answer, clue])).toEqual([
      ["H2O", "water"],
      ["", "lost"],
    ]);
  });

  it("never cuts a title short", () => {
    const title = "x".repeat(1001);
    expect(parseWordList(`# title: ${title}\ncat`).title).toBe(title);
  });

  it.each([
    ["el perro", "PERRO"],
    ["El perro", "PERRO"],
    ["EL PERRO", "PERRO"],
    ["el/la estudiante", "ESTUDIANTE"],
    ["l’eau", "EAU"],
    ["Der Hund", "HUND"],
    ["los Estados Unidos", "ESTADOSUNIDOS"],
    ["El Salvador", "ELSALVADOR"],
    ["de nada", "DENADA"],
    ["lo siento", "LOSIENTO"],
    ["elefante", "ELEFANTE"],
    ["las", "LAS"],
  ])("reads %s as %s when asked to drop articles", (text, word) => {
    const { entries } = parseWordList(`Word\tClue\n${text}\tsome clue`, { dropArticles: true });
    expect(entries).toMatchObject([{ text, word }]);
  });

  it("warns when folding takes the tilde from Ñ", () => {
    const notes = (list: string, foldAccents: boolean) =>
      parseWordList(list, { foldAccents }).notes;
    expect(notes("café\ncaña", true)).toEqual([expect.stringMatching(/line 2 is "CANA"/)]);
    expect([notes("café\ncaña", false), notes("café", true)]).toEqual([[], []]);
  });

  it("says when answers were shortened", () => {
    expect(parseWordList("cat\nbank1\nsofa/couch\nbat (animal)\nbank2").notes).toEqual([
      'Numbers and signs stay out of the grid: "bank1" on line 2 is "BANK", and likewise 1 more.',
    ]);
  });

  it("makes clues and titles printable", () => {
    const list = parseWordList("# title: a\x1b[2Jb\ncat: \u202ered\x07");
    expect([list.title, list.entries[0]!.clue]).toEqual(["a\ufffd[2Jb", "red\ufffd"]);
  });

  it.each([
    ["", "The file is empty."],
    ["# only a comment", "The list has no usable words."],
    ["No,Word,Clue", "The list has no usable words."],
    ["12\n34", 'The list has no usable words. Line 1 has "12": The answer has no letters.'],
    ['["cat", "dog"]', "This is JSON."],
    ["<!DOCTYPE html><p>cat", "This is HTML or XML."],
    ["3,1,1\nCAT\nCAT,A pet,0,0", "This is a game file"],
  ])("refuses %j", (text, message) => {
    expect(() => parseWordList(text, { file: "a.txt" })).toThrow(`a.txt: ${message}`);
  });

  it("reads back any table, with the true line of each row @slow", () => {
    const clue = fc.stringMatching(/^[a-z][a-z ,;:|"'=#\n-]{0,30}[a-z]$/);
    const rows = fc.array(fc.tuple(fc.stringMatching(/^[a-z]{5,9}q$/), clue), { minLength: 1 });
    fc.assert(
      fc.property(rows, fc.constantFrom(",", ";", "\t", "|"), (data, delimiter) => {
        const records = [["Word", "Clue"], ...data].map((row) =>
          Papa.unparse([row], { delimiter }),
        );
        const { entries, skipped } = parseWordList(records.join("\n"));
        const compact = (text: string) => text.replace(/[\s;]/g, "");
        expect(skipped).toEqual([]);
        expect(entries.map((entry) => [entry.line, entry.text, compact(entry.clue)])).toEqual(
          data.map(([word, text], at) => [
            records
              .slice(0, at + 1)
              .join("\n")
              .split("\n").length + 1,
            word,
            compact(text),
          ]),
        );
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it("reads every theme as its title and its 24 entries @slow", () => {
    const folder = new URL("../../data/themes/", import.meta.url);
    for (const name of readdirSync(folder)) {
      const text = readFileSync(new URL(name, folder), "utf8");
      const { title, entries } = parseWordList(text);
      const lines = entries.map((entry) => `${entry.text}: ${entry.clue}`);
      expect(entries, name).toHaveLength(24);
      expect(packEntries(text)).toMatchObject(entries.map(({ word, clue }) => ({ word, clue })));
      expect([`# title: ${title}`, ...lines].join("\n")).toBe(text.trimEnd());
    }
  });
});

describe("limits", () => {
  it("takes 20 MB, and not a byte more", () => {
    const text = "cat\n#".padEnd(LIMITS.listBytes, " ");
    expect(brief(text)).toEqual(["CAT"]);
    expect(() => parseWordList(`${text} `)).toThrow("limit of 20 MB");
  });

  it("takes a million entries, and not one more @slow", { timeout: 120_000 }, () => {
    const text = "cat\n".repeat(LIMITS.listEntries);
    expect(parseDictionary(text)).toEqual(["cat"]);
    expect(() => parseDictionary(`${text}dog`)).toThrow("limit of 1,000,000 entries");
  });

  it("reports a row of more than 100,000 characters", () => {
    const { entries, skipped } = parseWordList(
      `cat,${"a".repeat(99_996)}\ndog,${"a".repeat(99_997)}`,
    );
    expect(entries).toHaveLength(1);
    expect(skipped).toMatchObject([
      { line: 2, reason: "The row is longer than the limit of 100,000 characters." },
    ]);
  });
});

describe("parseDictionary", () => {
  it("gives distinct words in lower case", () => {
    expect(parseDictionary("Cat\ncat\nice cream\nR2D2\nStraße\nσοφός\nΦΩΣ")).toEqual([
      "cat",
      "icecream",
      "straße",
      "σοφός",
      "φωσ",
    ]);
  });

  it("takes the answers of a table", () => {
    expect(parseDictionary(listFixture("header.csv"), { foldAccents: true }).slice(0, 2)).toEqual([
      "harbour",
      "cremebrulee",
    ]);
  });

  it("takes the first of several columns of words", () => {
    expect(parseDictionary("dog,perro,chien\ncat,gato,chat")).toEqual(["dog", "cat"]);
  });
});
