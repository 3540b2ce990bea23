import {
  type GamePuzzle,
  newSet,
  SetRun,
  setWords,
  splitLetters,
  wordBank,
} from "@wordtangle/core";
import { blanksOf, checkWritten, withWritten } from "@wordtangle/core/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { frozen, runWith } from "../test/sets.ts";
import { memoryStore } from "../test/stores.ts";
import {
  encodeShareCode,
  GameSaver,
  importGames,
  readPuzzleFile,
  readShareCode,
  SavedGames,
  samePuzzle,
  writePuzzleFile,
} from "./index.ts";
import { gamesOfList, listOfWords } from "./library/index.ts";
import { versionText } from "./library/list-format.ts";
import { makeSet } from "./make/index.ts";
import { makeGroups } from "./make/makers.ts";
import { missedEntries, resultsCsv, tabulateResults } from "./results/index.ts";
import {
  encodeResultCode,
  encodeSetCode,
  loadSet,
  readSetCode,
  setId,
  storeSet,
} from "./sets/index.ts";
import { runText } from "./sets/run-document.ts";
import { readEntry } from "./word-list/entry.ts";

const FROZEN = JSON.parse(frozen("written-v3.json"));
const LIST = [
  "can't",
  "je m'entends bien avec",
  "l'oncle (m)",
  "le copain / la copine",
  "Wi-Fi",
  "der Hund",
  "chat",
];
const textsOf = (puzzle: GamePuzzle) => setWords(newSet([puzzle])).map(({ text }) => text);
const SET = loadSet(FROZEN.set);
const PLAIN = newSet(
  SET.games.map((game) => withWritten(game, [])),
  SET,
);

test("a list's entry has a written form only where its tiles lose something", () => {
  const writtenIn = (text: string, options = {}) => readEntry({ text, clue: "x" }, options).written;
  expect(LIST.map((text) => writtenIn(text))).toEqual([...LIST.slice(0, -1), undefined]);
  expect(
    ["ice_cream", "bank1", "Bank1 (f)", "ri\u00adver", "cat/2"].map((text) => writtenIn(text)),
  ).toEqual([undefined, undefined, "Bank (f)", undefined, "cat/2"]);
  expect(writtenIn("der Hund", { dropArticles: true })).toBe("Hund");
  expect(LIST.flatMap((text) => readEntry({ text, clue: "x" }).warnings)).toEqual([]);
});

test("any entry's written form spells its tiles, and its blanks give nothing away", () => {
  const pieces = [..."abÉßœıİς' -./,;()[]¿?", "ij", "el/la ", "क्ष", "ि", "\u200c", "ʼ", "한"];
  const text = fc
    .array(fc.constantFrom(...pieces), { maxLength: 12 })
    .map((parts) => parts.join(""));
  const options = fc.record({
    foldAccents: fc.boolean(),
    language: fc.constantFrom(undefined, "tr", "nl"),
  });
  const property = fc.property(text, options, (text, options) => {
    const entry = readEntry({ text, clue: "" }, options);
    const tiles = splitLetters(entry.word);
    expect(checkWritten(tiles, entry.written)).toBeNull();
    const blanks = blanksOf(tiles, entry);
    expect(blanks.replace(/[ '.ʼ-]/g, "")).toBe("_".repeat(tiles.length));
  });
  fc.assert(property, { seed: 1, numRuns: 1_000 });
});

describe.each([
  ["tangle", LIST],
  ["jumble", ["l'oncle (m)"]],
  ["thread", ["l'eau", "pont", "Tour Eiffel", "Paris"]],
])("a stored %s", (kind, texts) => {
  const puzzle = readShareCode(FROZEN.codes[kind]);

  test("opens whole from its code, its save and its file", async () => {
    expect([FROZEN.codes[kind].slice(0, 3), textsOf(puzzle)]).toEqual(["w3-", texts]);
    expect(readShareCode(encodeShareCode(puzzle))).toEqual(puzzle);
    const store = memoryStore();
    expect(
      await importGames(
        new SavedGames(new GameSaver(store, { warn: expect.unreachable })),
        FROZEN.saves[kind],
      ),
    ).toMatchObject({
      added: 1,
      problems: [],
    });
    const saved = (await store.entries(""))
      .map(([, text]) => JSON.parse(text))
      .find((each) => each.puzzle);
    expect([saved.version, saved.puzzle]).toEqual([3, JSON.parse(FROZEN.saves[kind]).puzzle]);
    if (puzzle.kind === "jumble") return;
    expect(readPuzzleFile(FROZEN.files[kind])).toMatchObject({ puzzle, warnings: [] });
    expect(readPuzzleFile(writePuzzleFile(puzzle)).puzzle).toEqual(puzzle);
  });

  test("is the same puzzle without its written forms, in an older version", () => {
    const plain = withWritten(puzzle, []);
    expect(samePuzzle(plain, puzzle)).toBe(true);
    expect(encodeShareCode(plain)).toMatch(/^w[12]-/);
  });
});

test("a file's notes go to its rounds in order, and one that misspells is refused", () => {
  const read = (notes: string) =>
    readPuzzleFile(`4,1,2\nWERE\nWERE,Was,0,0\nWERE,We are,0,0\n${notes}`, "f");
  const { puzzle } = read(
    "# written: WERE:\n# written: were: we're,\u00a0-s\n# written: by class 7B",
  );
  expect(textsOf(puzzle)).toEqual(["were", "we're, -s"]);
  expect(readPuzzleFile(writePuzzleFile(puzzle)).puzzle).toEqual(puzzle);
  expect(read("# written: WHO: who's").warnings).toMatchObject([
    { line: 5, code: "game-file.stray-written" },
  ]);
  expect(() => read("# written: WERE: where")).toThrow(/5.*"where" does not spell WERE/);
});

test("a set with written forms is version 2, with the id and the runs of version 1", () => {
  expect(storeSet(SET)).toEqual(FROZEN.set);
  expect(setWords(readSetCode(FROZEN.setCode))).toEqual(setWords(SET));
  expect([SET, PLAIN].map((set) => encodeSetCode(set).slice(0, 3))).toEqual(["s2-", "s1-"]);
  expect([setId(SET), setId(PLAIN)]).toEqual([FROZEN.setId, FROZEN.setId]);
  const record = new SetRun(SET, { name: "A", startedAt: 0 }).getRecord();
  expect(runText(SET, record)).toBe(runText(PLAIN, record));
  expect(() => loadSet({ ...storeSet(PLAIN), version: 2 })).toThrow("update WordTangle");
});

test("the bank, the CSV and the missed words are as written", async () => {
  expect(wordBank(SET, 0)).toEqual([
    "can't",
    "chat",
    "der Hund",
    "je m'entends bien avec",
    "l'oncle (m)",
    "le copain / la copine",
    "Wi-Fi",
  ]);
  const table = tabulateResults(SET, encodeResultCode(runWith(SET, "Ana", "mfffmf")));
  expect(resultsCsv(table)).toContain(LIST.join());
  const { set } = await makeSet(missedEntries(table), { seed: 1 });
  expect(setWords(set).map(({ text }) => text)).toEqual(["can't", "Wi-Fi"]);
});

test("a saved list stores no written form in its games, so that release 2 opens it", async () => {
  const rows = [{ text: "can't", clue: "Is unable" }];
  const { puzzles, list } = await gamesOfList(listOfWords("Signs", rows));
  expect(textsOf(puzzles[0]!)).toEqual(["can't"]);
  const text = versionText({ id: "a", changedAt: 0, follows: [] }, { ...list, source: null });
  expect(text).not.toContain('"written"');
});

describe("a word that is given in capitals", () => {
  const rowsOf = (texts: string[]) => texts.map((text) => ({ text, clue: "A clue" }));
  const entriesOf = (texts: string[]) =>
    rowsOf(texts).map((row, line) => ({ ...row, ...readEntry(row), line }));
  const textsIn = (games: readonly GamePuzzle[]) => setWords(newSet(games)).map(({ text }) => text);
  const MIXED = ["can't", "NATO", "chat"];

  test.each(["tangle", "jumble", "thread"] as const)("keeps them in a %s", async (as) => {
    const { set } = await makeSet(entriesOf(MIXED), { as, thread: "BBC", seed: 1, plain: true });
    const texts = textsIn(readSetCode(encodeSetCode(set)).games);
    expect(texts).toEqual(as === "thread" ? [...MIXED, "BBC"] : MIXED);
  });

  test("keeps them in a saved list, and beside another week's written forms", async () => {
    expect(textsIn((await gamesOfList(listOfWords("", rowsOf(MIXED)))).puzzles)).toEqual(MIXED);
    const weeks = MIXED.map((text) => ({ entries: entriesOf([text]) }));
    const made = await makeGroups("tangle", weeks, { seed: 1, perGame: 5 });
    expect(textsIn(made.flatMap(({ puzzles }) => puzzles))).toEqual(MIXED);
  });

  test("leaves a plain list plain", async () => {
    const { set } = await makeSet(entriesOf(["NATO", "chat"]));
    expect(encodeSetCode(set)).toMatch(/^s1-/);
  });
});
