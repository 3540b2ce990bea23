import { newSet, SetRun } from "@wordtangle/core";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { mixedSet, runWith } from "../../test/sets.ts";
import { cafe } from "../../test/stores.ts";
import { makeSet } from "../make/index.ts";
import { encodeResultCode, findResults, resultLink } from "../sets/index.ts";
import { hardestWords, missedEntries, resultsCsv, tabulateResults } from "./index.ts";

const set = newSet([cafe(), cafe()]);
const codeOf = (name: string, letters: string, startedAt?: number) =>
  encodeResultCode(runWith(set, name, letters, startedAt));
const tableOf = (...codes: string[]) => tabulateResults(set, codes.join("\n"));

test("a code for two games of twelve words is under 200 characters, with the longest name", () => {
  const twelve = { ...cafe(), rounds: Array(12).fill(cafe().rounds[0]) };
  const run = new SetRun(newSet([twelve, twelve]), {
    name: "語".repeat(40),
    startedAt: Date.now(),
  });
  expect(encodeResultCode(run).length).toBeLessThan(200);
  expect(findResults(encodeResultCode(run)).results).toMatchObject([
    { name: run.name, startedAt: run.startedAt, finished: false },
  ]);
});

test("a code is found wherever mail, chat or a form puts it", () => {
  const code = codeOf("Ana María", "fhm-");
  const link = resultLink(runWith(set, "Ana María", "fhm-"), "https://example.org/");
  const wrapped = [...link].map((_, at) => `${link.slice(0, at)}=\r\n> ${link.slice(at)}`);
  for (const text of [
    ...wrapped,
    `Miss, here:${code}thanks`,
    `"9:41","${code}"`,
    `R${code.slice(1)}.`,
    code.replace(/[-_]/g, "\\$&"),
    `https://checker.example/?url=${encodeURIComponent(encodeURIComponent(link))}&x=1`,
    `<a href="${link}">${link}</a>`,
  ]) {
    expect(findResults(text), text).toMatchObject({ results: [{ code }], problems: [] });
  }
  const prose = "Chapter1-SECTION22 is in room r1-upstairs, by R2-D2.";
  expect(findResults(prose)).toEqual({ results: [], problems: [] });
});

test("any one wrong character, or a cut, is reported and never counted", () => {
  const code = codeOf("Ana", "ffff");
  for (let at = 3; at < code.length; at++) {
    const changed = code.slice(0, at) + (code[at] === "_" ? "-" : "_") + code.slice(at + 1);
    for (const text of [changed, code.slice(0, Math.max(at, 12)), `r1-\n${changed.slice(3, 12)}`]) {
      if (text.includes("\n") && at < 12) continue;
      expect(findResults(text), text).toMatchObject({
        results: [],
        problems: [{ code: "result.damaged" }],
      });
    }
  }
});

test("foreign, damaged and newer codes are each reported once, with their lines", () => {
  const foreign = encodeResultCode(runWith(mixedSet(), "Ben", "f"));
  const code = codeOf("Ana", "ffff");
  const cut = code.slice(0, 20);
  const { pupils, problems } = tableOf(foreign, cut, code, cut, foreign, code.replace("r1", "r3"));
  expect(pupils).toHaveLength(1);
  expect(problems.map((each) => `${each.line} ${each.code}`)).toEqual([
    ...["1 result.foreign", "2 result.damaged", "6 result.newer"],
  ]);
  expect(() => findResults(`${cut} `.repeat(20_001))).toThrow("at most 20000 codes");
  const prose = "See chapter1-b and CHAPTER2-SECTION22, in room r1-upstairs.\n".repeat(20_001);
  expect(findResults(prose + code)).toMatchObject({ results: [{ line: 20_002 }], problems: [] });
  expect(() => findResults(" ".repeat(20_000_001))).toThrow("20 million characters");
});

test("a name counts once: its furthest code, and of equals its first go, in any order", () => {
  const codes = [codeOf("Ana", "m", 1), codeOf("ana", "mfmf", 1), codeOf("ANA", "ffff", 2)];
  for (const order of [codes, codes.toReversed(), [...codes, ...codes]]) {
    expect(tableOf(...order).pupils).toMatchObject([{ name: "ana", found: 2, of: 4, attempts: 2 }]);
  }
  const twins = [codeOf("Bo", "fm", 1), codeOf("Bo", "mf", 1)];
  expect(tableOf(...twins).pupils).toEqual(tableOf(...twins.toReversed()).pupils);
});

test("a name's other goes are given beside it, each by its furthest code, and are not counted", () => {
  const goes = [codeOf("Jack", "m", 3), codeOf("Jack", "mmm", 3), codeOf("jack", "fh", 1)];
  const { pupils, words } = tableOf(...goes, codeOf("Jack", "ffff", 2), codeOf("Zoe", "f"));
  expect(pupils[0]).toMatchObject({ found: 4, others: [{ code: goes[2] }, { code: goes[1] }] });
  expect(pupils[1]).not.toHaveProperty("others");
  expect(words[0]).toMatchObject({ found: 2, missed: 0 });
});

test("the hardest words come first, and those missed make a new set", async () => {
  const table = tableOf(codeOf("Pupil 10", "hmm-"), codeOf("Pupil 9", "fmhm"));
  expect(table.pupils.map(({ name }) => name)).toEqual(["Pupil 9", "Pupil 10"]);
  expect(table.words[3]).toMatchObject({
    answer: "ROW",
    game: 1,
    missed: 1,
    notReached: 1,
    found: 0,
  });
  expect(hardestWords(table).map((word) => table.words.indexOf(word))).toEqual([1, 2, 3, 0]);
  const { placed } = await makeSet(missedEntries(table), { seed: 1 });
  expect(placed).toEqual(["ROW", "CAFÉ"]);
  const phrases = mixedSet();
  const missed = tabulateResults(phrases, encodeResultCode(runWith(phrases, "A", "ffffffffm")));
  expect(missedEntries(missed)).toMatchObject([{ text: "ĲS TĲD", lengths: [2, 3] }]);
});

test("a game that was given up is all missed, and playing it again does not count over it", () => {
  const { pupils } = tableOf(codeOf("Ana", "m-f", 1), codeOf("Ana", "ffff", 2));
  expect(pupils).toMatchObject([{ found: 1, others: [{ found: 4 }] }]);
  expect(pupils[0].words.map(({ outcome }) => outcome)).toEqual([
    ...["missed", "missed", "found", "not-reached"],
  ]);
});

test("two pupils of one name each have a row in the CSV", () => {
  const csv = resultsCsv(tableOf(codeOf("Sam", "ffff", 1), codeOf("Sam", "fmmm", 2)));
  expect(csv.trimEnd().split("\r\n").slice(1)).toEqual([
    "Sam,4,4,found,found,found,found,0,games",
    "Sam (2),1,4,found,missed,missed,missed,0,games",
  ]);
});

test("hinted words stand beside the score, and are still among those found", () => {
  const table = tableOf(codeOf("Ana", "fhhm"));
  expect(table).toMatchObject({
    marksFrom: "games",
    pupils: [{ unaided: 1, hinted: 2, found: 3 }],
  });
  expect(resultsCsv(table)).toContain("Ana,1,4,found,hinted,hinted,missed,2,games");
});

test("names stay text in a spreadsheet", () => {
  const risky = ["=1+1", "+A1", "-A1", "@SUM(A1)", "007", "1/2", "3e5", "TRUE", "May 5"];
  const plain = ['O\'Neil, "Jo"', "May", "李明", "Table 4"];
  const csv = resultsCsv(
    tableOf(...[...risky, ...plain, "a;=A1"].map((name) => codeOf(name, "f"))),
    {
      name: "Nombre",
    },
  );
  const [head, ...rows] = Papa.parse<string[]>(csv.trimEnd()).data;
  expect([csv[0], ...head]).toEqual([
    "\ufeff",
    "Nombre",
    "Found",
    "Of",
    "CAFÉ",
    "ROW",
    "CAFÉ",
    "ROW",
    "With hints",
    "Marks from",
  ]);
  expect(rows.map(([name]) => name).sort()).toEqual(
    [...risky.map((name) => `'${name}`), ...plain, "a;'=A1"].sort(),
  );
});
