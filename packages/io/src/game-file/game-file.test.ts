import { readdirSync, readFileSync } from "node:fs";
import { LIMITS } from "@wordtangle/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CLEAN } from "../../test/stores.ts";
import { FileError, isGameFile, parseGameFile, writeGameFile } from "../index.ts";

const clean = parseGameFile(CLEAN).puzzle;
const utf16 = (text: string) => Buffer.from(text, "utf16le");

function problemsOf(source: string | Uint8Array) {
  try {
    parseGameFile(source, "a.txt");
  } catch (error) {
    expect(error).toBeInstanceOf(FileError);
    return error.message.split("\n");
  }
  throw new Error("The file was accepted.");
}

test("reads the grid and each round, with the start as column then row", () => {
  expect(clean).toEqual({
    kind: "tangle",
    grid: [[..."CAFÉ"], [..."ROWN"], [..."TIDE"]],
    rounds: [
      { answer: "CAFÉ", hint: "Spot for a cup, a cake and a chat", column: 0, row: 0 },
      { answer: "ROW", hint: "Use oars", column: 0, row: 1 },
    ],
    undos: -1,
  });
  const { game } = parseGameFile(CLEAN);
  expect(game.getStart(1)).toBe(game.getTiles()[4]);
});

describe("reads the same as a clean file", () => {
  const sheet = (s: string) =>
    `4${s}3${s}2${s}\nC${s}A${s}F${s}É\nROWN${s}${s}${s}\n"TIDE"${s}${s}${s}\n${s}${s}${s}\n"CAFÉ"${s}"Spot for a cup, a cake and a chat"${s}"0"${s}0\nROW${s}Use oars${s}0.0${s}1.0${s}\n`;
  test.each<[string, string | Uint8Array | ArrayBuffer]>([
    ["trailing spaces", CLEAN.replaceAll("\n", "   \n")],
    [
      "spaces around fields",
      CLEAN.replace("4,3,2", " 4 , 3 , 2").replace("ROW,Use oars,0,1", " ROW , Use oars , 0 , 1"),
    ],
    ["no final newline", CLEAN.trimEnd()],
    ["CRLF and Ctrl-Z", `${CLEAN.replaceAll("\n", "\r\n")}\x1a`],
    ["CR", CLEAN.replaceAll("\n", "\r")],
    ["a byte-order mark", Buffer.from(`\ufeff${CLEAN}`)],
    ["an ArrayBuffer", new TextEncoder().encode(CLEAN).buffer],
    ["UTF-16 LE", utf16(`\ufeff${CLEAN}`)],
    ["UTF-16 BE", utf16(`\ufeff${CLEAN}`).swap16()],
    ["UTF-16 LE without a mark", utf16(CLEAN)],
    ["UTF-16 BE without a mark", utf16(CLEAN).swap16()],
    ["Windows-1252", Buffer.from(CLEAN, "latin1")],
    ["decomposed accents", CLEAN.normalize("NFD")],
    ["lower case", CLEAN.replace(/^[A-ZÉ]+/gm, (word) => word.toLowerCase())],
    ["blank lines and comments", `# mine\n\n${CLEAN.replaceAll("\n", "\n\n  # note, 1,2\n")}`],
    ["spaces between letters", CLEAN.replace("ROWN", "R O W N")],
    ["a header with spaces", CLEAN.replace("4,3,2", "4  3 2")],
    ["a quoted hint", CLEAN.replace(/Spot.*chat/, '"$&"')],
    ["a hint over two lines of a cell", CLEAN.replace("Use oars", '"Use\noars"')],
    ["a spreadsheet with commas", sheet(",")],
    ["a spreadsheet with semicolons", `sep=;\n${sheet(";")}`],
    ["a spreadsheet with tabs", sheet("\t")],
    ["a hint that a spreadsheet split at its comma", CLEAN.replaceAll(",", ";")],
  ])("%s", (_, source) => {
    expect(parseGameFile(source)).toMatchObject({ puzzle: clean, warnings: [] });
    expect(parseGameFile(source).puzzle.title).toBeUndefined();
    expect(isGameFile(source)).toBe(true);
  });

  test("a title above the header, or in a comment", () => {
    expect(parseGameFile(`Week 3, Mrs B\n${CLEAN}`).puzzle).toEqual({
      ...clean,
      title: "Week 3, Mrs B",
    });
    expect(parseGameFile(`${sheet(";")}"# title: A; B";;;`).puzzle.title).toBe("A; B");
  });
});

test("Windows-1252 punctuation is not read as Latin-1", () => {
  const bytes = Buffer.from(CLEAN.replace("Use oars", "\x93Use\x94 \x80"), "latin1");
  expect(parseGameFile(bytes).puzzle.rounds[1].hint).toBe("“Use” €");
});

test("ß keeps answers and grid in agreement", () => {
  const { puzzle } = parseGameFile("3,1,1\nfuß\nFuß,Foot,0,0");
  expect([puzzle.grid, puzzle.rounds[0].answer]).toEqual([[[..."FUẞ"]], "FUẞ"]);
});

test("escape codes and direction overrides do not survive in a hint or a title", () => {
  const { puzzle } = parseGameFile(`\x1b]0;x\x07\n${CLEAN.replace("Use", "\x1b[2J\u202eUse")}`);
  expect([puzzle.title, puzzle.rounds[1].hint]).toEqual(["\ufffd]0;x\ufffd", "\ufffd[2JUse oars"]);
});

test("letters past the width and rounds past the count are ignored with a warning", () => {
  const { puzzle, warnings } = parseGameFile(`${CLEAN.replace("ROWN", "ROWNXX")}TIE,Knot,0,2\n`);
  expect(puzzle).toEqual(clean);
  expect(warnings.map(({ severity, line }) => [severity, line])).toEqual([
    ["warning", 3],
    ["warning", 7],
  ]);
});

describe("errors", () => {
  test("name the file, the line and the cause, all in one go", () => {
    expect(
      problemsOf(
        "4,3,6\nCAFÉ\nROWN\nTID\nROW,Oars,1,0\nROW,Oars,9,9\nCOW,Moo,0,0\nROW,Oars,x,1\nROW,Oars,1,2\n",
      ),
    ).toEqual([
      "a.txt, line 1: The header declares 6 rounds, but the file has 5.",
      "a.txt, line 4: This row has 3 letters, but the width is 4.",
      "a.txt, line 5: ROW starts at column 1, row 0, which holds A, not R. Column and row look swapped: try 0,1.",
      "a.txt, line 6: ROW starts at column 9, row 9, outside the 4 × 3 grid.",
      expect.stringContaining("line 7: COW cannot be traced"),
      expect.stringContaining("line 8: Expected answer,hint,column,row"),
      expect.stringContaining("counted from 1"),
    ]);
  });

  test.each<[string | Uint8Array, string]>([
    [CLEAN.replace("TIDE\n", ""), "line 4: The grid ends after 2 rows, but the height is 3."],
    ["4,3,2", "line 1: The grid ends after 0 rows"],
    [CLEAN.replace("4,3,2", "4,2,2"), "If it is a row of the grid, the height is not 2."],
    [
      CLEAN.replace("4,3,2", "Title\n4,x,2"),
      "line 2: Expected the width, height and number of rounds",
    ],
    [CLEAN.replace("4,3,2", "0,3,2"), "The width is 0; it must be at least 1."],
    [CLEAN.replace("TIDE", "TI\x07E"), "line 4: Column 2 holds U+0007"],
    ["101,3,2", "The width is 101; the limit is 100."],
    ["4,3,501", "the limit is 500"],
    [`${"T".repeat(1001)}\n${CLEAN}`, "limit of 1000 characters"],
    ["# only this", "only comments"],
    [" \n", "a.txt: The file is empty."],
    [Uint8Array.from({ length: 256 }, (_, at) => at), "binary"],
    [Buffer.from("PK\x03\x04sheet"), "Save it as CSV"],
    [Buffer.from([0xff, 0xfe, 0x41]), "UTF-16 text that is damaged"],
  ])("case %#: %s", (source, message) => {
    expect(problemsOf(source).join("\n")).toContain(message);
  });

  test("a file may hold 1 MB, and not a byte more", () => {
    const padding = "#".repeat(LIMITS.gameBytes - Buffer.byteLength(CLEAN));
    expect(parseGameFile(CLEAN + padding).puzzle).toEqual(clean);
    expect(problemsOf(`${CLEAN + padding}#`)).toEqual([
      "a.txt: The file is larger than the limit of 1 MB.",
    ]);
  });

  test("a word list is not taken for a game file", () => {
    expect(["cat,pet\ndog,pal", "1,uno,1", ""].map(isGameFile)).toEqual([false, false, false]);
  });
});

describe("writing", () => {
  test("gives the plain form, with the title after the last round", () => {
    expect(writeGameFile({ ...clean, title: "Lunch" })).toBe(
      `${CLEAN.replace(/Spot.*chat/, '"$&"')}# title: Lunch\n`,
    );
  });

  test("then reading gives the same game", () => {
    const letter = fc.constantFrom(..."ABÑẞΩЖあ7-", "👩‍🚀", "क्", "ष");
    const text = fc
      .string({ unit: fc.constantFrom(...'ab ,;"#1é<'), maxLength: 12 })
      .map((s) => s.trim());
    const grids = fc.integer({ min: 1, max: 5 }).chain((width) =>
      fc.array(fc.array(letter, { minLength: width, maxLength: width }), {
        minLength: 1,
        maxLength: 5,
      }),
    );
    fc.assert(
      fc.property(
        grids,
        fc.array(fc.tuple(fc.nat(), text), { minLength: 1 }),
        text,
        (grid, picks, title) => {
          const rounds = picks.map(([pick, hint]) => {
            const row = pick % grid.length;
            const letters = grid[row].includes("क्") ? grid[row].slice(0, 1) : grid[row];
            return { answer: letters.join(""), hint, column: 0, row };
          });
          const puzzle = {
            kind: "tangle",
            grid,
            rounds,
            undos: -1,
            ...(title && { title }),
          } as const;
          expect(parseGameFile(writeGameFile(puzzle))).toMatchObject({ puzzle, warnings: [] });
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});

test("the samples read without a warning", () => {
  const folder = new URL("../../data/samples/", import.meta.url);
  const warnings = readdirSync(folder).map(
    (name) => parseGameFile(readFileSync(new URL(name, folder))).warnings,
  );
  expect(warnings).toEqual([[], [], []]);
});
