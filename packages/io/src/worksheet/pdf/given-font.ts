import { type Message, message } from "@wordtangle/core";
import { type Font, openFont, type PDFDocument } from "../../generated/pdf-libraries.js";
import { quoted } from "../../text/printable.ts";
import { FontError } from "../font-error.ts";
import type { TextDirection } from "../page.ts";
import { type Face, layOutRun, placeGlyphs, type Shaped } from "./face.ts";
import { complexShaper } from "./harfbuzz.ts";
import { OutlineFont } from "./outline-font.ts";
import { fontkitShapes, isComplex, needsJoining } from "./scripts.ts";

/** The user's font. Call `embed` once all the text has been shaped. */
interface GivenFaces {
  readonly regular: Face;
  readonly bold: Face;
  embed(): void;
}

const UNREADABLE = message("font.unreadable", {}, "The font cannot be read.");
const SOUND_FONT = "an undamaged TrueType or OpenType file (.ttf, .otf or .ttc)";
const SCRIPT_FONT = "a TrueType or OpenType file (.ttf, .otf or .ttc) that is made for this script";
// Nastaliq words start high and slope down to the line, in ems.
const MOST_COMPLEX_RISE = 2;

const cannotShape = (text: string): Message =>
  message("font.cannot-shape", { text }, `The font cannot be used to lay out ${quoted(text)}.`);

/**
 * Opens a font file, or the first font of a collection. Bold is made by thickening its outlines.
 * fontkit reads the font, but HarfBuzz shapes the scripts whose letters join or change places.
 */
export async function givenFaces(pdf: PDFDocument, bytes: Uint8Array): Promise<GivenFaces> {
  const font = orRefuse(UNREADABLE, () => open(bytes));
  const em = font.unitsPerEm;
  const harfbuzz = await complexShaper(bytes);
  const canJoin = ["GSUB", "morx"].some((tag) => tag in tablesOf(font));

  const shape = (outlines: OutlineFont, text: string, direction: TextDirection): Shaped => {
    const complex = isComplex(text);
    if (complex && ((needsJoining(text) && !canJoin) || (!harfbuzz && !fontkitShapes(text)))) {
      throw new FontError(cannotShape(text), SCRIPT_FONT);
    }
    if (complex && harfbuzz) {
      const glyphs = harfbuzz(text, direction);
      const codes = glyphs.map((glyph) => outlines.include(font.getGlyph(glyph.id)!, glyph.text));
      return placeGlyphs(em, glyphs, codes, MOST_COMPLEX_RISE);
    }
    const { run } = layOutRun(font, text, direction);
    const codes = run.glyphs.map((glyph) =>
      outlines.include(glyph, String.fromCodePoint(...glyph.codePoints)),
    );
    return placeGlyphs(em, run.positions!, codes);
  };
  const face = (outlines: OutlineFont): Face => ({
    has: (codePoint) => orRefuse(UNREADABLE, () => font.hasGlyphForCodePoint(codePoint)),
    shape: (text, direction) => orRefuse(cannotShape(text), () => shape(outlines, text, direction)),
  });
  const regular = new OutlineFont(pdf, em, 0);
  const bold = new OutlineFont(pdf, em, 0.03);
  return {
    regular: face(regular),
    bold: face(bold),
    embed: () =>
      orRefuse(UNREADABLE, () => {
        regular.embed();
        bold.embed();
      }),
  };
}

function tablesOf(font: Font): object {
  return (font as Font & { directory: { tables: object } }).directory.tables;
}

function open(bytes: Uint8Array): Font {
  const file = openFont(bytes);
  const font = "fonts" in file ? file.fonts[0]! : file;
  const tables = tablesOf(font);
  if (!["glyf", "CFF ", "CFF2"].some((tag) => tag in tables) || "COLR" in tables) {
    const english = "The font has pictures in place of outlines, as colour emoji fonts do.";
    throw new FontError(message("font.no-outlines", {}, english), "a black-and-white one");
  }
  if (!(font.unitsPerEm > 0)) throw new FontError(UNREADABLE, SOUND_FONT);
  return font;
}

// fontkit reads lazily, so a damaged file can fail at any step, with any kind of error.
function orRefuse<T>(why: Message, step: () => T): T {
  try {
    return step();
  } catch (cause) {
    throw cause instanceof FontError ? cause : new FontError(why, SOUND_FONT, { cause });
  }
}
