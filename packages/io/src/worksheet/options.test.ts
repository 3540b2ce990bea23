import { execFileSync, spawnSync } from "node:child_process";
import type { Message } from "@wordtangle/core";
import { describe, expect, it } from "vitest";
import { gridOn, laidOut, textOn, textsOn, wordsOn } from "../../test/read-page.ts";
import { layoutFaults } from "../../test/read-pdf.ts";
import { scan } from "../../test/scan.ts";
import {
  BRUSH,
  gameFrom,
  letterRows,
  PLAYGROUND,
  POND,
  pagesOf,
  puzzleOf,
  type RoundRow,
  withClue,
} from "../../test/worksheet-puzzles.ts";
import { shareLink } from "../share/share-code.ts";
import { makeWorksheets } from "./index.ts";
import { layOutWorksheets, type Page, SHEET_LOCALES, type SheetOptions } from "./pages.ts";

const baseUrl = "https://example.org/wordtangle/";
const HAS_POPPLER = !spawnSync("pdftoppm", ["-v"]).error;

async function warningsFrom(puzzle: Parameters<typeof laidOut>[0], options: SheetOptions) {
  const warnings: Message[] = [];
  const pages = await laidOut(puzzle, { ...options, onWarning: (each) => warnings.push(each) });
  return { pages, warnings };
}

/** The letters of a key's first diagram. */
const keyGridOn = (key: Page, tiles: number) =>
  wordsOn(key)
    .filter((word) => word.length === 1)
    .slice(0, tiles)
    .join("");

describe("versions", () => {
  it("are thirty different grids, each with a key of its number, grid and order @slow", async () => {
    const pages = await laidOut(PLAYGROUND, { versions: 30 });
    expect(pages).toHaveLength(60);
    const grids = pages.slice(0, 30).map((sheet) => gridOn(sheet).join(""));
    expect(new Set(grids).size).toBe(30);
    expect(grids[0]).toBe(PLAYGROUND.grid.flat().join(""));
    for (const [at, grid] of grids.entries()) {
      const [sheet, key] = [pages[at]!, pages[at + 30]!];
      for (const page of [sheet, key]) expect(wordsOn(page)).toContain(`Version ${at + 1}`);
      expect(keyGridOn(key, grid.length)).toBe(grid);
      const words = wordsOn(sheet);
      expect(wordsOn(key)).toContain(`${words[words.indexOf("Glass balls") - 1]}. MARBLES`);
    }
  });

  it("are the same sheets when more are asked for later, and keep a pupil's pages together", async () => {
    const progress: number[][] = [];
    const onProgress = (done: number, total: number) => progress.push([done, total]);
    const few = await laidOut([POND, BRUSH], { versions: 2, key: false, onProgress });
    expect((await laidOut([POND, BRUSH], { versions: 3 })).slice(0, 4)).toEqual(few);
    expect(few.map(({ title }) => title)).toEqual([
      "In the Pond",
      "Thread",
      "In the Pond",
      "Thread",
    ]);
    expect(gridOn(few[3]!)).not.toEqual(gridOn(few[1]!));
    expect(progress).toEqual([1, 2, 3, 4].map((done) => [done, 4]));
  });

  it("turn a grid that the generator cannot remake, and warn once the turns run out", async () => {
    const puzzle = puzzleOf(
      ["ABC", "DEF"],
      [
        ["A", "One letter", 0, 0],
        ["EFC", "Bent", 1, 1],
      ],
    );
    const { pages, warnings } = await warningsFrom(puzzle, { versions: 10 });
    expect(new Set(pages.slice(0, 10).map((page) => gridOn(page).join())).size).toBeGreaterThan(6);
    expect(pages.flatMap(wordsOn).join()).not.toContain("No path");
    expect(warnings).toMatchObject([{ code: "sheet.versions-repeat" }]);
  });

  it.each([
    [{ versions: 0 }, "sheet.bad-versions"],
    [{ versions: 2.5 }, "sheet.bad-versions"],
    [{ versions: 101 }, "sheet.bad-versions"],
    [{ versions: 100 }, "sheet.too-many"],
    [{ as: "crossword" }, "input.not-one-of"],
    [{ locale: "not a tag" }, "sheet.bad-locale"],
  ])("are refused at once for %o", async (options, code) => {
    await expect(laidOut(Array(21).fill(POND), options as never)).rejects.toMatchObject({ code });
  });
});

describe("a game of twelve words", () => {
  const rows = letterRows(12, 12);
  const twelve = (characters: number) =>
    puzzleOf(
      rows,
      rows.map(
        (row, at): RoundRow => [
          row,
          "meaning of the word; ".repeat(20).slice(0, characters),
          0,
          at,
        ],
      ),
    );

  it.each([20, 80, 140])("stays on one page with clues of %i characters", async (length) => {
    const options = { key: false, paper: "letter", wordBank: true, baseUrl } as const;
    const pages = await pagesOf(twelve(length), options);
    expect(pages).toHaveLength(1);
    expect(layoutFaults(pages)).toEqual([]);
  });

  it("has room for clues of 200 characters without a word bank and a code", async () => {
    expect(await pagesOf(twelve(200), { key: false, paper: "letter" })).toHaveLength(1);
  });
});

describe("a sheet's QR code", () => {
  it.skipIf(!HAS_POPPLER).each(["en", "ar"])(
    "scans from a rendered PDF in %s @slow",
    async (locale) => {
      const input = await makeWorksheets([PLAYGROUND], { baseUrl, locale, key: false });
      const picture = execFileSync("pdftoppm", ["-gray", "-r", "200", "-H", "500", "-"], { input });
      const [width, height] = picture.toString("latin1", 2, 20).trim().split(/\s/).map(Number);
      const greys = picture.subarray(-width! * height!);
      expect(scan(width!, height!, (x, y) => greys[y * width! + x]!)).toBe(
        shareLink(PLAYGROUND, baseUrl),
      );
    },
  );

  it("is each version's own unless one link is given, and is never on a key", async () => {
    const codes = async (options: SheetOptions) =>
      (await laidOut(POND, { versions: 2, ...options })).map(({ marks }) =>
        JSON.stringify(marks.filter(({ kind }) => kind === "code")),
      );
    const [first, second, ...keys] = await codes({ baseUrl });
    expect(first).not.toBe(second);
    expect(keys).toEqual(["[]", "[]"]);
    const linked = await codes({ baseUrl, link: "https://example.org/set" });
    expect(linked[0]).toContain("matrix");
    expect(linked[1]).toBe(linked[0]);
  });

  it("is left out, with one warning, when it is too long to scan", async () => {
    const { pages, warnings } = await warningsFrom(POND, { link: "x".repeat(1733), versions: 2 });
    expect(pages.flatMap(({ marks }) => marks).filter(({ kind }) => kind === "code")).toEqual([]);
    expect(warnings).toMatchObject([
      { values: { title: "In the Pond", cause: { code: "sheet.link-too-long" } } },
    ]);
  });
});

describe("a locale", () => {
  it.each(SHEET_LOCALES.filter((tag) => tag !== "en"))(
    "leaves no English in %s",
    async (locale) => {
      const rows = letterRows(40, 2);
      const crowded = puzzleOf(rows, Array(9).fill(["AB", "", 0, 0]), "1");
      const everything = async (locale: string) => {
        const options = { locale, wordBank: true, versions: 2, link: baseUrl };
        const sheets = await laidOut([crowded, { ...BRUSH, title: "2" }], options);
        const scrambles = await laidOut(withClue(""), { locale, as: "scramble" });
        return [...sheets, ...scrambles].flatMap(wordsOn);
      };
      const isSentence = (text: string) => /\p{Ll}{2,} \p{Ll}{2,}/u.test(text);
      const clues = BRUSH.words.flatMap(({ clue }) => clue);
      const english = (await everything("en")).filter(
        (text) => isSentence(text) && !clues.includes(text),
      );
      const translated = await everything(locale);
      expect(english.length).toBeGreaterThan(8);
      expect(
        translated.filter((text) => english.includes(text) || /[{}]|undefined/.test(text)),
      ).toEqual([]);
    },
  );

  it("mirrors a right-to-left sheet, but not its grid or an English answer", async () => {
    const [sheet, key] = await laidOut(POND, { locale: "ar-EG" });
    expect(textOn(sheet!, "الاسم")).toMatchObject({
      anchor: "right",
      at: [sheet!.width - 42, expect.anything()],
    });
    expect(gridOn(sheet!)).toEqual(["FRXD", "GOCU", "ELKM"]);
    expect(textOn(key!, "1.").at[0]).toBeGreaterThan(textOn(key!, "2.").at[0]);
    const [f, r] = textsOn(key!).filter(({ text }) => /^[FR]$/.test(text));
    expect(f!.at[0]).toBeLessThan(r!.at[0]);
    const arabic = gameFrom({
      "فرس النهر": "حيوان ضخم يحب الماء ".repeat(9),
      جمل: "سفينة الصحراء",
    });
    expect(layoutFaults(await pagesOf(arabic, { locale: "ar", wordBank: true, baseUrl }))).toEqual(
      [],
    );
  });

  it("chooses plurals by its own rules", async () => {
    const titleOf = async (count: number) =>
      (await layOutWorksheets(Array(count + 1).fill(withClue("", "A")), { locale: "ar" })).title;
    expect([await titleOf(2), await titleOf(3)]).toEqual(["A ولغزان آخران", "A و3 ألغاز أخرى"]);
  });

  it("falls back on English, and says so", async () => {
    const { pages, warnings } = await warningsFrom(POND, { locale: "cy_GB" });
    expect(wordsOn(pages[0]!)).toContain("Name");
    expect(warnings).toMatchObject([{ code: "sheet.no-wording", values: { locale: "cy_GB" } }]);
  });
});
