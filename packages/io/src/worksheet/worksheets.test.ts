import { InputError, message } from "@wordtangle/core";
import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { layoutFaults, linesOf, readPdf } from "../../test/read-pdf.ts";
import {
  letterRows,
  POND,
  pagesOf,
  puzzleOf,
  type RoundRow,
  withClue,
} from "../../test/worksheet-puzzles.ts";
import { makeWorksheets } from "./index.ts";

vi.setConfig({ testTimeout: 60_000 });
afterEach(() => vi.useRealTimers());

describe("the document", () => {
  it("is A4 unless Letter is asked for", async () => {
    const a4 = { width: 595.28, height: 841.89 };
    const letter = { width: 612, height: 792 };
    expect(await pagesOf(POND)).toMatchObject([a4, a4]);
    expect(await pagesOf(POND, { paper: "letter" })).toMatchObject([letter, letter]);
  });

  it("has all the worksheets first and the keys after, each named in its footer", async () => {
    const pages = await pagesOf([POND, withClue("First letters")]);
    expect(pages.map((page) => linesOf(page).slice(-2))).toEqual([
      ["In the Pond", "Puzzle 1 of 2 · Worksheet · Page 1 of 1"],
      ["WordTangle", "Puzzle 2 of 2 · Worksheet · Page 1 of 1"],
      ["In the Pond", "Puzzle 1 of 2 · Answer key · Page 1 of 1"],
      ["WordTangle", "Puzzle 2 of 2 · Answer key · Page 1 of 1"],
    ]);
  });

  it("does not number again the puzzles whose titles are numbered", async () => {
    const puzzles = ["Pond 3 of 4", "Pond (4 of 4)"].map((title) => ({ ...POND, title }));
    const lines = linesOf(...(await pagesOf(puzzles, { key: false })));
    expect(lines).toContain("Pond 3 of 4");
    expect(lines.join("\n")).not.toMatch(/puzzle \d/i);
  });

  it("gives no answer away without the key", async () => {
    const pages = await pagesOf(POND, { key: false });
    expect(pages).toHaveLength(1);
    expect(linesOf(...pages).join("\n")).not.toMatch(/FROG|DUCK|LOG/);
  });

  it("takes its title from the puzzles", async () => {
    const titleOf = async (...puzzles: (typeof POND)[]) =>
      (await readPdf(await makeWorksheets(puzzles))).pdf.getTitle();
    expect(await titleOf(withClue("", "Ζώα\n(1)"))).toBe("Ζώα (1)");
    expect(await titleOf(withClue("", " "))).toBe("WordTangle");
    expect(await titleOf(POND, POND, POND)).toBe("In the Pond and 2 more");
  });

  it("is the same bytes whatever the time, and whatever was printed before", async () => {
    const first = await makeWorksheets([POND]);
    await makeWorksheets([withClue("Кое-что ещё")]);
    vi.useFakeTimers({ toFake: ["Date"], now: new Date("2031-05-06") });
    expect(Buffer.from(await makeWorksheets([POND])).equals(first)).toBe(true);
  });

  it("refuses an empty list, an unknown paper and a puzzle that cannot be played", async () => {
    await expect(makeWorksheets([])).rejects.toThrow(
      new InputError(message("sheet.no-puzzles", {}, "There are no puzzles to print.")),
    );
    await expect(makeWorksheets([POND], { paper: "a3" as "a4" })).rejects.toThrow(
      'The paper must be a4 or letter, not "a3".',
    );
    await expect(makeWorksheets([POND, puzzleOf(["AB"], [["AC", "", 0, 0]])])).rejects.toThrow(
      /^Puzzle 2: AC cannot be traced/,
    );
  });
});

describe("flow", () => {
  it("keeps a 100 × 100 grid and 500 rounds whole and within the margins @slow", async () => {
    const rows = letterRows(100, 100);
    const rounds = Array.from({ length: 500 }, (_, at): RoundRow => {
      const [column, row] = [(at % 5) * 8, Math.floor(at / 5)];
      return [rows[row]!.slice(column, column + (at % 99 ? 4 : 64)), `Clue ${at + 1}`, column, row];
    });
    rounds[1] = [
      rows
        .map((row) => row[99])
        .join("")
        .slice(0, 64),
      "Clue 2",
      99,
      0,
    ];
    const pages = await pagesOf(puzzleOf(rows, rounds), { paper: "letter" });
    expect(layoutFaults(pages)).toEqual([]);

    const parts = pages.filter((page) => linesOf(page).some((line) => line.startsWith("Part ")));
    expect(linesOf(parts[8]!)[0]).toBe("Part 9 of 9: rows 68–100, columns 68–100");
    const tiles = parts.flatMap((page) => page.texts).filter(({ size }) => size === 6.3);
    expect(tiles).toHaveLength(10_000);
    const lines = linesOf(...pages);
    expect(lines.filter((line) => line.startsWith("Clue "))).toEqual(
      rounds.map(([, hint]) => hint),
    );
    expect(lines.filter((line) => /^\d+\.\s/.test(line))).toHaveLength(500);
  });

  it.each([
    ["words", "Round and round the garden. ".repeat(35).trim()],
    ["one unbroken word", "W".repeat(1000)],
    ["the widest signs", "‱".repeat(1000)],
  ])("prints a long title and a long clue of %s in full", async (_, text) => {
    const pages = await pagesOf(withClue(text, text), { key: false });
    expect(layoutFaults(pages)).toEqual([]);
    const setAt = (size: number) =>
      pages
        .flatMap((page) => page.texts)
        .filter((line) => line.size === size)
        .map((line) => line.text.replaceAll(" ", ""))
        .join("");
    expect(setAt(10)).toContain(text.replaceAll(" ", ""));
    expect(setAt(9.5)).toContain(text.replaceAll(" ", ""));
  });

  it("never lets text overlap or leave the margins @slow", async () => {
    const text = fc.string({ unit: fc.constantFrom(..."Wil  -ẞЖώ"), maxLength: 300, size: "max" });
    const side = fc.integer({ min: 1, max: 45 });
    const round = fc.record({ hint: text, x: fc.nat(), y: fc.nat(), length: side });
    const rounds = fc.array(round, { minLength: 1, maxLength: 25, size: "max" });
    const paper = fc.constantFrom("a4" as const, "letter" as const);
    await fc.assert(
      fc.asyncProperty(
        side,
        side,
        rounds,
        text,
        paper,
        async (columns, height, picks, title, paper) => {
          const rows = letterRows(columns, height);
          const rounds = picks.map(({ hint, x, y, length }): RoundRow => {
            const [column, row] = [x % columns, y % height];
            return [rows[row]!.slice(column, column + length), hint, column, row];
          });
          expect(layoutFaults(await pagesOf(puzzleOf(rows, rounds, title), { paper }))).toEqual([]);
        },
      ),
      { seed: 5, numRuns: 20 },
    );
  });
});
