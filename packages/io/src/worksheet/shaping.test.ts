import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "@cantoo/fontkit";
import { PDFDict, PDFName } from "@cantoo/pdf-lib";
import { describe, expect, it } from "vitest";
import { linesOf, readPdf } from "../../test/read-pdf.ts";
import { pagesOf, withClue } from "../../test/worksheet-puzzles.ts";
import { makeWorksheets } from "./index.ts";

const SANS = readFileSync(
  createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf"),
);
const BURMESE = "/usr/share/fonts/truetype/noto/NotoSansMyanmar-Regular.ttf";

/** The numbers of the given font's glyphs that a clue uses, in the order first drawn. */
async function glyphsFor(clue: string, font: Buffer): Promise<number[]> {
  const embedded = async (text: string) => {
    const { pdf } = await readPdf(await makeWorksheets([withClue(text)], { font, key: false }));
    return pdf.context.enumerateIndirectObjects().flatMap(([, object]) => {
      const glyphs =
        object instanceof PDFDict && object.lookupMaybe(PDFName.of("CharProcs"), PDFDict);
      return glyphs ? glyphs.keys().map((name) => Number(String(name).slice(2))) : [];
    });
  };
  const others = await embedded("");
  return (await embedded(clue)).filter((id) => !others.includes(id));
}

const glyphsOf = (font: Buffer, text: string) =>
  (create(font) as Font).glyphsForString(text).map(({ id }) => id);

/** The same font as a web font, with its tables left uncompressed. */
function asWoff(font: Buffer): Buffer {
  const tables = font.readUInt16BE(4);
  const head = Buffer.alloc(44 + 20 * tables);
  head.write("wOFF");
  head.writeUInt16BE(tables, 12);
  for (let table = 0; table < tables; table++) {
    const [from, to] = [12 + 16 * table, 44 + 20 * table];
    font.copy(head, to, from, from + 4);
    head.writeUInt32BE(font.readUInt32BE(from + 8) + head.length, to + 4);
    for (const length of [to + 8, to + 12]) font.copy(head, length, from + 12, from + 16);
  }
  return Buffer.concat([head, font]);
}

describe("a given font's shaping", () => {
  it.each([
    ["a TrueType file", SANS],
    ["a web font", asWoff(SANS)],
  ])("joins Arabic from the right in %s", async (_, font) => {
    // The final lam, the medial meem and the initial jeem.
    expect(await glyphsFor("جمل", font)).toEqual(glyphsOf(SANS, "\ufede\ufee4\ufe9f"));
  });

  it.skipIf(!existsSync(BURMESE))("puts a Burmese vowel before its consonant", async () => {
    const font = readFileSync(BURMESE);
    expect(await glyphsFor("\u1014\u1031", font)).toEqual(glyphsOf(font, "\u1031\u1014"));
  });

  it("can be copied from the page, marks and all", async () => {
    expect(linesOf(...(await pagesOf(withClue("ນ້ຳ ☺\ufe0f"), { font: SANS })))).toContain("ນ້ຳ ☺");
  });

  it("is refused where it would be wrong", async () => {
    const unjoined = Buffer.from(SANS);
    unjoined.write("GSUX", unjoined.indexOf("GSUB"));
    for (const [text, font] of [
      ["جمل", unjoined],
      ["ນ້ຳ", asWoff(SANS)],
    ] as const) {
      await expect(makeWorksheets([withClue(text)], { font })).rejects.toMatchObject({
        name: "FontError",
        code: "font.cannot-shape",
        message: expect.stringContaining("made for this script"),
      });
    }
  });
});

it("runs Arabic digits from the left in the built-in font", async () => {
  const lines = linesOf(...(await pagesOf(withClue("١٢٣ שנה (50%)"), { key: false })));
  expect(lines).toContain("(50%) הנש ١٢٣");
});
