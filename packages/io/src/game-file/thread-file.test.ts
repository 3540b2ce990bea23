import { restoreGame } from "@wordtangle/core";
import { expect, test } from "vitest";
import { parseSave } from "../../test/saved-games.ts";
import { frozen } from "../../test/sets.ts";
import {
  decodeShareCode,
  encodeShareCode,
  formatOf,
  readPuzzleFile,
  readShareCode,
  samePuzzle,
  writePuzzleFile,
} from "../index.ts";
import { makeThread } from "../make/index.ts";
import { writeSave } from "../progress/save-format.ts";

const FILE = frozen("thread-v1.txt");
const { puzzle } = readPuzzleFile(FILE);
const problemsOf = (text) => {
  try {
    return readPuzzleFile(text).warnings.map(({ line, code }) => [line, code]);
  } catch (error) {
    return error.problems.map(({ line, code }) => [line, code]);
  }
};

test("the frozen file reads whole, and is written back the same", () => {
  expect(puzzle).toMatchObject({ kind: "thread", title: "Games", thread: "BALL" });
  expect(puzzle.words).toEqual([
    { answer: "SNOW", clue: "Cold, white flakes", link: "snowball" },
    { answer: "FOOT", clue: "It goes in a shoe", link: "football: a game" },
    { answer: "MEAT", clue: "What a butcher sells" },
  ]);
  expect(writePuzzleFile(puzzle)).toBe(FILE);
});

test.each([
  [
    "in lower case, with CRLF",
    FILE.replace(/^[A-Z.]{4}/gm, (s) => s.toLowerCase()).replaceAll("\n", "\r\n"),
  ],
  ["with unquoted commas", FILE.replaceAll('"', "")],
  [
    "from a spreadsheet",
    FILE.replace("4,4,3", "4;4;3")
      .replace(/^([A-Z]+),/gm, "$1;")
      .replaceAll("\n", ";;\n"),
  ],
])("it reads the same %s", (_, text) => {
  expect(readPuzzleFile(text)).toEqual({ puzzle, warnings: [] });
});

test("a link finds its answer when a tile is a colon, and when no space follows", () => {
  const text = FILE.replaceAll("O", ":");
  const { words } = readPuzzleFile(text).puzzle;
  expect(words).toMatchObject([
    { answer: "SN:W", link: "snowball" },
    { link: "football: a game" },
    {},
  ]);
  expect(readPuzzleFile(FILE.replace("FOOT: ", "FOOT:"))).toEqual({ puzzle, warnings: [] });
});

test("each problem has its line", () => {
  expect(problemsOf(FILE.replace("thread: BALL", "thread: BELL"))).toEqual([[9, "thread.no-path"]]);
  expect(problemsOf(FILE.replace("MEAT,", "MEET,"))).toEqual([[8, "thread.no-path"]]);
  expect(problemsOf(FILE.replace("..BL", "Z.BL"))).toEqual([[1, "thread.spare-tile"]]);
  expect(problemsOf(FILE.replace("MEAT,What", "MEAT What"))).toEqual([[8, "game-file.bad-word"]]);
  expect(problemsOf(FILE.replace("4,4,3", "4,4,4"))).toEqual([[1, "game-file.rounds-missing"]]);
  expect(problemsOf(`${FILE}# link: EYE: eyeball\nEYE,Sees\n`)).toEqual([
    [13, "game-file.stray-link"],
    [14, "game-file.lines-ignored"],
  ]);
});

test("a WordTangle whose comment mentions a thread is still a WordTangle", () => {
  const text = "3,1,1\nCAT\nCAT,It purrs,0,0\n";
  const read = readPuzzleFile(`${text}# thread: cotton\n`).puzzle;
  expect([read.kind, writePuzzleFile(read)]).toEqual(["tangle", text]);
  expect(() => writePuzzleFile({ kind: "jumble" })).toThrow("tangle, thread");
});

test("a list becomes a Thread that survives a file and a link, phrases and all", async () => {
  const list = [
    { answer: "tug of war", clue: "=Pull, hard" },
    "tennis",
    { answer: "şah", clue: "Satranç" },
  ];
  const made = await makeThread(list, { thread: "sport", seed: 1, language: "en" });
  const [thread] = made.puzzles;
  expect(made.placed).toEqual(["TUGOFWAR", "TENNIS", "ŞAH"]);
  expect(made.suggested.map(({ word }) => word)).toEqual(["TENNIS"]);
  expect(readPuzzleFile(writePuzzleFile(thread)).puzzle).toEqual(thread);
  expect(samePuzzle(readShareCode(encodeShareCode(thread)), thread)).toBe(true);
  expect(() => decodeShareCode(encodeShareCode(thread))).toThrow(
    /a game, "thread".*Use readShareCode/,
  );
});

test("the frozen save replays, and is written back the same", () => {
  const text = frozen("thread-save-v2.json").trim();
  const record = parseSave(text);
  const view = restoreGame(record).getView();
  expect(view).toMatchObject({ status: "lost", hintsUsed: 2, wrongPulls: ["TO"] });
  expect(JSON.parse(writeSave(record))).toEqual(JSON.parse(text));
  expect(["undo", "pull 0 0 x", "hint", 4].map(formatOf("thread").loadMove)).toEqual(
    Array(4).fill(null),
  );
});
