import { LIMITS, newSet, newSpell, SeededRandom, type SetRun } from "@wordtangle/core";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { scan } from "../../test/scan.ts";
import { frozen, runWith, satTest } from "../../test/sets.ts";
import { cafe } from "../../test/stores.ts";
import { makeSet } from "../make/index.ts";
import { qrMatrix, tooLongToScan } from "../qr/index.ts";
import { scormReport } from "../scorm/report.ts";
import {
  encodeResultCode,
  findResults,
  packRun,
  readSetCode,
  resultLink,
  SUSPEND_DATA_LIMIT,
  unpackRun,
} from "../sets/index.ts";
import { sealed } from "../share/code-text.ts";
import { missedEntries, resultsCsv, tabulateResults } from "./index.ts";
import { misspeltWords } from "./whiteboard.ts";

const testOf = (words: string[]) => newSet([newSpell(words.map((text) => ({ text })))]);
const FRENCH = testOf(["l'école (f)", "le copain / la copine", "aujourd'hui", "été"]);
const tableOf = (...runs: SetRun[]) =>
  tabulateResults(runs[0]!.set, runs.map(encodeResultCode).join("\n"));
const wroteIn = (run: SetRun) => tableOf(run).pupils[0]!.words.map(({ wrote }) => wrote);

const random = new SeededRandom("misspellings");
const gibberish = (length: number, from = 0x61, choices = 26) =>
  String.fromCodePoint(...Array.from({ length }, () => from + random.getRandomInteger(choices)));

test("a test's table has what each pupil wrote, and each word's commonest misspellings", () => {
  const table = tableOf(
    satTest(FRENCH, "Ana", ["l'ecole", "la copine", "?", "ete"]),
    satTest(FRENCH, "Bo", ["L’ecole", "-", "aujourdhui"]),
    satTest(FRENCH, "Cy", ["lécole"]),
  );
  expect(table.marksFrom).toBe("test");
  expect(table.words[0]!.misspellings).toEqual([
    { wrote: "l'ecole", count: 2 },
    { wrote: "lécole", count: 1 },
  ]);
  expect(table.words[1]).not.toHaveProperty("misspellings");
  expect(resultsCsv(table).trim().split("\r\n")).toEqual([
    "Name,Found,Of,l'école (f),le copain / la copine,aujourd'hui,été,With hints,Marks from",
    "Ana,1,4,missed: l'ecole,found,hinted,missed: ete,1,test",
    "Bo,1,4,missed: L’ecole,missed,missed: aujourdhui,found,0,test",
    "Cy,3,4,missed: lécole,found,found,found,0,test",
  ]);
});

test("a word that only needed a hint is one to practise again, and its and it's are two", () => {
  const table = tableOf(satTest(testOf(["its", "it's", "it"]), "Ana", ["?", "itz"]));
  expect(missedEntries(table).map(({ text }) => text)).toEqual(["it's", "its"]);
});

test("a word that was missed in either direction is practised once, in the first", async () => {
  const words = [
    { answer: "chat", clue: "cat" },
    { answer: "chien", clue: "dog" },
  ];
  const { set } = await makeSet(words, { as: "spell", direction: "both", seed: 1 });
  expect(missedEntries(tableOf(runWith(set, "Ana", "mfmm")))).toMatchObject([
    { text: "chat", clue: "cat" },
    { text: "chien", clue: "dog" },
  ]);
});

test("a code is r2 only when it has a misspelling to carry", () => {
  const run = satTest(FRENCH, "Ana", ["?", "-"]);
  expect(encodeResultCode(run)).toBe(encodeResultCode(runWith(FRENCH, "Ana", "hmff")));
  expect(encodeResultCode(run)).toMatch(/^r1-/);
  expect(encodeResultCode(satTest(FRENCH, "Ana", ["x"]))).toMatch(/^r2-/);
});

test("in a set with other games, each misspelling stays with its word", () => {
  const set = newSet([cafe(), ...FRENCH.games]);
  const run = satTest(set, "Ana", ["-", "le copin"]);
  expect(wroteIn(run)).toEqual([undefined, undefined, undefined, "le copin", undefined, undefined]);
  expect(tableOf(run).marksFrom).toBe("both");
});

test.each([
  [
    "Amélie Dupont-Martin",
    ["je m'entends bien avec", "qu'est-ce que c'est", "les devoirs de maths"],
    ["je m'entend bien avec", "qu'est ce que c'est", "les devoir de math"],
  ],
  [
    "Олена Коваленко",
    ["університет", "будь ласка", "запам'ятати"],
    ["унівирситет", "буть ласка", "запамятати"],
  ],
  [
    "فاطمة الزهراء",
    ["مستشفى", "مدرسة ابتدائية", "مسؤولية"],
    ["مستشفا", "مدرسه ابتدائيه", "مسئولية"],
  ],
  [
    "さくら",
    ["ありがとうございます", "としょかん", "しんかんせん"],
    ["ありがとございます", "としよかん", "しんかせん"],
  ],
])(
  "ten words with three wrong are carried whole in under 120 characters, for %s",
  (name, words, wrote) => {
    const run = satTest(testOf([...words, ..."abcdefg"]), name, wrote);
    expect(encodeResultCode(run).length).toBeLessThan(120);
    expect(wroteIn(run).slice(0, 3)).toEqual(wrote);
  },
);

test("attempts too long for a code are cut and marked, and short ones are left whole", () => {
  const wrote = [gibberish(200), "baj", gibberish(200)];
  const run = satTest(testOf([..."abcdefghij"]), "Christopher Jones", wrote);
  expect(encodeResultCode(run).length).toBeLessThan(120);
  const [first, second] = wroteIn(run);
  expect([first, second]).toEqual([`${wrote[0]!.slice(0, first!.length - 1)}…`, "baj"]);
  expect(first!.length).toBeGreaterThan(10);
});

test("an r2 is found wherever mail breaks it, and a wrong character is never counted", () => {
  const code = encodeResultCode(satTest(FRENCH, "Ana", ["l'ecole"]));
  for (let at = 1; at < code.length; at++) {
    const wrapped = `Miss: ${code.slice(0, at)}=\r\n> ${code.slice(at)}thanks`;
    expect(findResults(wrapped)).toMatchObject({ results: [{ code }], problems: [] });
    if (at < 3) continue;
    const changed = code.slice(0, at) + (code[at] === "_" ? "-" : "_") + code.slice(at + 1);
    expect(findResults(changed)).toMatchObject({
      results: [],
      problems: [{ code: "result.damaged" }],
    });
  }
});

test("an r2 of a later kind asks for an update, and is not called damaged", () => {
  const bytes = Buffer.from([0, 0, 0, 0, 0, 1, 9, 0, 4, 0, 41, 0, 60]);
  expect(findResults(sealed(`r2-abcd1234${bytes.toString("base64url")}`))).toMatchObject({
    results: [],
    problems: [{ code: "result.newer" }],
  });
});

test("a misspelling stays text in a spreadsheet and a terminal", () => {
  const wrote = ["=1+1", 'a;=A1,"b"', "\u202ex\u001b[2J"];
  const [, row] = Papa.parse<string[]>(resultsCsv(tableOf(satTest(FRENCH, "A", wrote)))).data;
  expect(row!.slice(3, 6)).toEqual(["missed: =1+1", 'missed: a;\'=A1,"b"', "missed: x [2J"]);
});

test("the whiteboard masks what is rude or names a pupil, and leaves honest mistakes readable", () => {
  const shown = (word: string, wrote: string) =>
    misspeltWords(tableOf(satTest(testOf([word]), "Sam de Wit", [wrote])))[0]!.misspellings[0]!
      .wrote;
  const honest = {
    occasion: "ocassion",
    cucumber: "cucumbr",
    class: "clas",
    "de rien": "de rein",
    cocktail: "cocktale",
  };
  for (const [word, wrote] of Object.entries(honest)) expect(shown(word, wrote)).toBe(wrote);
  for (const wrote of [
    "SHIT",
    "bullsh1t",
    "s h i t",
    "merde alors",
    "my arse",
    "cum",
    "sam smells",
  ]) {
    expect(shown("cucumber", wrote), wrote).toBe("•••");
  }
});

test("the largest test keeps its marks in a code that scans, and in SCORM's suspend data @slow", () => {
  const words = Array.from({ length: LIMITS.spellWords }, () => gibberish(9));
  const attempts = words.map(
    () => [undefined, "?", "-", gibberish(30, 0x4e00, 2000)][random.getRandomInteger(4)],
  );
  const set = testOf(words);
  const run = satTest(set, "語".repeat(40), attempts);
  const link = resultLink(run, "https://example.org/");
  expect(encodeResultCode(run).length).toBeLessThan(1024);
  expect(tooLongToScan(link)).toBe(false);
  // At two pixels a module, it is narrower than a small phone shows it.
  const matrix = qrMatrix(link);
  const side = 2 * (matrix.length + 8);
  expect(side).toBeLessThan(290);
  expect(scan(side, side, (x, y) => (matrix[(y >> 1) - 4]?.[(x >> 1) - 4] ? 0 : 255))).toBe(link);
  const mailed = link.replace(/.{60}/g, "$&=\r\n> > ");
  const [{ words: read }] = tabulateResults(set, mailed).pupils;
  expect(read.map(({ outcome }) => outcome)).toEqual(run.outcomes());
  expect(read.map(({ wrote }) => Boolean(wrote))).toEqual(run.misspellings().map(Boolean));
  expect(read.findLast(({ wrote }) => wrote)!.wrote).toBe("[…]");

  for (const each of [run, satTest(set, "Ana", attempts, words.length - 5)]) {
    const packed = packRun(each);
    expect(packed.length).toBeLessThanOrEqual(SUSPEND_DATA_LIMIT);
    const resumed = unpackRun(set, packed);
    expect(resumed.outcomes()).toEqual(each.outcomes());
    expect(resumed.current?.playthrough.getView().word).toBe(
      each.current?.playthrough.getView().word,
    );
    expect(resumed.misspellings().slice(0, 40)).toEqual(each.misspellings().slice(0, 40));
    expect(unpackRun(set, packRun(resumed)).marks()).toEqual(each.marks());
  }
});

test("SCORM's score leaves hinted words out, and each answer is what the pupil wrote", () => {
  const report = new Map(scormReport(satTest(FRENCH, "Ana", ["l'ecole", "?"])));
  expect(
    ["core.score.raw", "interactions.0.student_response", "interactions.1.result"].map((name) =>
      report.get(`cmi.${name}`),
    ),
  ).toEqual(["50", "l'ecole", "neutral"]);
});

test("the frozen r2 codes and packed runs give their table", () => {
  const { code, results, csv, packed } = JSON.parse(frozen("results-v2.json"));
  const set = readSetCode(code);
  // The file was frozen with its column of hints before the words.
  const rowsOf = (text: string) => text.trim().split("\r\n").slice(1);
  expect(rowsOf(resultsCsv(tabulateResults(set, results.join("\n"))))).toEqual(
    rowsOf(csv).map((row) => row.replace(/^(.*?,\d,\d),(\d),(.*)/, "$1,$3,$2,test")),
  );
  const resumed = unpackRun(set, packed);
  expect([resumed.outcomes(), resumed.misspellings()[0]]).toEqual([
    ["missed", "hinted", "found", "not-reached"],
    "l'ecole",
  ]);
});
