import { describe, expect, it } from "vitest";
import { type Box, inside, layoutFaults, linesOf, middle, type Page } from "../../test/read-pdf.ts";
import {
  letterRows,
  POND,
  pagesOf,
  puzzleOf,
  type RoundRow,
} from "../../test/worksheet-puzzles.ts";

const sheetOf = (puzzle: typeof POND) => pagesOf(puzzle, { key: false, paper: "letter" });
const textIn = (page: Page, box: Box) =>
  page.texts.filter((line) => inside(line, box)).map(({ text }) => text);
const boxesOf = ({ shapes }: Page) => shapes.filter(({ curved }) => curved);
/** What each tile of the grid says, in reading order. Blanks and the example are smaller. */
const tilesOf = (page: Page) =>
  boxesOf(page)
    .filter(({ left, right, fill }) => right - left > 20 && fill !== 1)
    .map((tile) => textIn(page, tile).join(" "));
const sharing = (count: number) =>
  puzzleOf(
    ["AB"],
    Array.from({ length: count }, (): RoundRow => ["AB", "Again", 0, 0]),
  );

describe("a worksheet", () => {
  it("has a title, a name and date line, and an instruction with an example", async () => {
    expect(linesOf(...(await sheetOf(POND))).slice(0, 13)).toEqual([
      ...["WORKSHEET", "In the Pond", "Name", "Date"],
      expect.stringMatching(/up, down, left or right/),
      ..."SUEN=SUN",
    ]);
  });

  it("shows the grid, with each round's number on its start tile", async () => {
    const [page] = await sheetOf(POND);
    expect(tilesOf(page!)).toEqual([
      ...["F 1", "R", "X", "D 2"],
      ...["G", "O", "C", "U"],
      ...["E", "L 3", "K", "M"],
    ]);
  });

  it("gives each clue its number and a blank for each letter, the first filled in", async () => {
    const page = (await sheetOf(POND))[0]!;
    const rows = POND.rounds.map(({ hint }) => {
      const y = middle(page.texts.find(({ text }) => text === hint)!)[1]!;
      const level = (box: Box) => box.top < y && y < box.bottom;
      const blanks = boxesOf(page).filter(level);
      return `${page.texts.find(level)!.text} ${blanks.map((box) => textIn(page, box)[0] ?? "_").join("")}`;
    });
    expect(rows).toEqual(["1 F___", "2 D___", "3 L__"]);
  });

  it("wraps the blanks of a 64-letter answer under its clue", async () => {
    const rows = letterRows(64, 1);
    const page = (await sheetOf(puzzleOf(rows, [[rows[0]!, "Endless", 0, 0]])))[0]!;
    const clue = page.texts.find(({ text }) => text === "Endless")!;
    const blanks = boxesOf(page).filter(({ top }) => top > clue.bottom);
    expect(blanks.map((box) => textIn(page, box)[0] ?? "_").join("")).toBe("A".padEnd(64, "_"));
  });

  it("fits twelve rounds on one page, and numbers the pages of fifty", async () => {
    const rows = letterRows(10, 10);
    const rounds = Array.from({ length: 50 }, (_, at): RoundRow => {
      const [column, row] = [at % 5, Math.floor(at / 5)];
      return [rows[row]!.slice(column, column + 5), "A short clue", column, row];
    });
    expect(await sheetOf(puzzleOf(rows, rounds.slice(0, 12)))).toHaveLength(1);
    const pages = await sheetOf(puzzleOf(rows, rounds));
    expect(pages.map((page) => linesOf(page).at(-1))).toEqual(
      [1, 2, 3].map((page) => `Worksheet · Page ${page} of 3`),
    );
  });
});

describe("rounds that share a start tile", () => {
  it("have all their numbers on it while they fit at 6 points or more", async () => {
    const pages = await sheetOf(sharing(7));
    expect(tilesOf(pages[0]!)[0]).toBe("A 1, 2, 3, 4, 5, 6, 7");
    expect(Math.min(...pages[0]!.texts.map(({ size }) => size))).toBeGreaterThanOrEqual(6);
    expect(layoutFaults(pages)).toEqual([]);
  });

  it("are listed under the grid when there are too many", async () => {
    const [page] = await sheetOf(sharing(12));
    expect(tilesOf(page!)[0]).toBe("A *a");
    expect(linesOf(page!).join("\n").replaceAll("\u00a0", " ")).toContain(
      "Tile *a starts clues 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12.",
    );
  });

  it("get a different mark on every crowded tile", async () => {
    const rows = letterRows(30, 1);
    const rounds = Array.from(
      { length: 150 },
      (_, at): RoundRow => [rows[0]![at % 30]!, "", at % 30, 0],
    );
    const lines = linesOf(...(await sheetOf(puzzleOf(rows, rounds))));
    const marks = lines.filter((line) => /^\*\w+$/.test(line));
    expect(new Set(marks).size).toBe(30);
    expect(lines.join(" ")).toMatch(/\*ad\sstarts\sclues\s30, 60, 90, 120, 150\./);
  });
});
