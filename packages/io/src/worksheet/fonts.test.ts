import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as fontkit from "@cantoo/fontkit";
import { PDFDict, PDFName } from "@cantoo/pdf-lib";
import { InputError } from "@wordtangle/core";
import { inflateSync } from "fflate";
import { describe, expect, it, vi } from "vitest";
import { layoutFaults, linesOf, readPdf, streamText } from "../../test/read-pdf.ts";
import { POND, pagesOf, puzzleOf, withClue } from "../../test/worksheet-puzzles.ts";
import { BOLD_FONT, REGULAR_FONT } from "../generated/fonts.ts";
import { makeWorksheets } from "./index.ts";

vi.setConfig({ testTimeout: 60_000 });

const dejaVu = (name: string) =>
  readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/DejaVu${name}.ttf`));
// It has black-letter capitals, which the built-in font lacks, and no Armenian.
const MATHS = dejaVu("MathTeXGyre");

/** The font with one table's entry in its directory changed. */
function altered(tag: string, change: (entry: Buffer) => void): Buffer {
  const font = Buffer.from(MATHS);
  change(font.subarray(font.indexOf(tag)));
  return font;
}

function collectionOf(font: Buffer): Buffer {
  const header = Buffer.from("ttcf\0\x01\0\0\0\0\0\x01\0\0\0\x10", "latin1");
  const moved = Buffer.from(font);
  for (let table = 0; table < font.readUInt16BE(4); table++) {
    const offset = 20 + 16 * table;
    moved.writeUInt32BE(font.readUInt32BE(offset) + header.length, offset);
  }
  return Buffer.concat([header, moved]);
}

describe("the built-in font", () => {
  it.each([
    ["Sans", REGULAR_FONT, 5000],
    ["Sans-Bold", BOLD_FONT, 1500],
  ])("draws every character as DejaVu %s does @slow", (name, packed, least) => {
    const original = fontkit.create(dejaVu(name));
    const trimmed = fontkit.create(inflateSync(Buffer.from(packed, "base64")));
    const outline = (font: typeof original, point: number) =>
      font.glyphForCodePoint(point).path.toSVG();
    expect(trimmed.characterSet.length).toBeGreaterThan(least);
    expect(
      trimmed.characterSet.filter((p) => outline(trimmed, p) !== outline(original, p)),
    ).toEqual([]);
  });

  it("sets in regular what it lacks in bold", async () => {
    expect(linesOf(...(await pagesOf(withClue("", "Հայերեն ♞"))))[1]).toBe("Հայերեն ♞");
  });

  it.each([
    [[withClue("A 猫 purrs")], "", '"猫" (U+732B), which is in clue 1'],
    [[withClue("", "𝔄")], '"𝔄": ', '"𝔄" (U+1D504), which is in the title'],
    [[puzzleOf(["Aね"], [["Aね", "", 0, 0]])], "", '"ね" (U+306D), which is in answer 1'],
    [
      [POND, puzzleOf(["A", "ก"], [["A", "", 0, 0]], "Thai")],
      'Puzzle 2, "Thai": ',
      '"ก" (U+0E01), which is in row 2 of the grid',
    ],
  ])("names a letter that it lacks, and its place (%#)", async (puzzles, puzzle, what) => {
    await expect(makeWorksheets(puzzles)).rejects.toMatchObject({
      name: "FontError",
      message: `${puzzle}The built-in font does not have ${what}. Choose a font that has it.`,
    });
  });
});

describe("a given font", () => {
  it("is used first, with the built-in one for what it lacks", async () => {
    const pages = await pagesOf(withClue("a𝔄Հ"), { font: MATHS });
    const clue = pages[0]!.texts.find(({ text }) => text === "a𝔄Հ");
    expect(clue?.types).toEqual(["Type3", "Type3", "Type0"]);
    expect(layoutFaults(pages)).toEqual([]);
  });

  it("leaves an accent that only it has on a letter that only the built-in one has", async () => {
    const [page] = await pagesOf(withClue("Հ\u20ee"), { font: MATHS });
    expect(page!.texts.find(({ text }) => text === "Հ\u20ee")?.types).toEqual(["Type0", "Type3"]);
  });

  it("has its own outlines embedded, struck twice for bold", async () => {
    const { pdf } = await readPdf(await makeWorksheets([withClue("𝔄", "𝔄")], { font: MATHS }));
    const glyph = fontkit.create(MATHS).glyphForCodePoint(0x1d504);
    const start = /^M(\S+) (-?\d+)/.exec(glyph.path.toSVG())!;
    const drawings = pdf.context.enumerateIndirectObjects().flatMap(([, font]) => {
      if (!(font instanceof PDFDict)) return [];
      const glyphs = font.lookupMaybe(PDFName.of("CharProcs"), PDFDict);
      const drawing = glyphs?.lookup(PDFName.of(`g${glyph.id}`));
      return drawing ? [streamText(drawing)] : [];
    });
    const strikes = drawings.map((text) => text.split(`${start[1]} ${start[2]} m`).length - 1);
    expect(strikes.sort()).toEqual([1, 2]);
  });

  it("can supply more glyphs than one PDF font holds", async () => {
    const letters = Array.from({ length: 300 }, (_, at) => String.fromCodePoint(0x1d56c + at));
    const pages = await pagesOf(withClue(letters.join("")), { font: MATHS });
    expect(linesOf(...pages).join("")).toContain(letters.join(""));
  });

  it("may be a collection, whose first font is used", async () => {
    const [single, collected] = await Promise.all(
      [MATHS, collectionOf(MATHS)].map((font) => makeWorksheets([withClue("𝔄")], { font })),
    );
    expect(Buffer.from(collected!).equals(single!)).toBe(true);
  });

  it("is named too when neither font has a letter", async () => {
    await expect(makeWorksheets([withClue("猫")], { font: MATHS })).rejects.toThrow(
      /^Neither the given font nor the built-in one has "猫" \(U\+732B\).*Choose a font/,
    );
  });

  it.each([
    ["empty", new Uint8Array()],
    ["not a font", Buffer.from("Dear Sir or Madam")],
    ["cut short", MATHS.subarray(0, 2000)],
    ["without a character map", altered("cmap", (entry) => entry.write("xxxx"))],
    ["without its outlines", altered("glyf", (entry) => entry.writeUInt32BE(MATHS.length, 8))],
  ])("is refused when it is %s", async (_, font) => {
    const error = await makeWorksheets([POND], { font }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^The font .*cannot be (read|used)/);
    expect(error.code).toMatch(/^font\./);
    expect(error.reason).toBe(error.message);
  });

  it("is refused when it holds pictures", async () => {
    const font = altered("glyf", (entry) => entry.write("CBDT"));
    await expect(makeWorksheets([POND], { font })).rejects.toThrow(/pictures in place of outlines/);
  });
});
