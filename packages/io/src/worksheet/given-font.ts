import fontkit, { type Font } from "@pdf-lib/fontkit";
import type { PDFDocument } from "pdf-lib";
import { quoted } from "../text/printable.ts";
import { type Face, features, placeGlyphs } from "./face.ts";
import { FontError } from "./font-error.ts";
import { OutlineFont } from "./outline-font.ts";

/** The user's font. Call `embed` once all the text has been shaped. */
export interface GivenFaces {
  readonly regular: Face;
  readonly bold: Face;
  embed(): void;
}

const UNREADABLE = "The font cannot be read.";
const SOUND_FONT = "an undamaged TrueType or OpenType file (.ttf, .otf or .ttc)";

/** Opens a font file, or the first font of a collection. Bold is made by thickening its outlines. */
export function givenFaces(pdf: PDFDocument, bytes: Uint8Array): GivenFaces {
  const font = orRefuse(UNREADABLE, () => open(bytes));
  const regular = new OutlineFont(pdf, font.unitsPerEm, 0);
  const bold = new OutlineFont(pdf, font.unitsPerEm, 0.03);
  const face = (outlines: OutlineFont): Face => ({
    has: (codePoint) => orRefuse(UNREADABLE, () => font.hasGlyphForCodePoint(codePoint)),
    shape: (text) =>
      orRefuse(`The font cannot be used to lay out ${quoted(text)}.`, () => {
        const run = font.layout(text, features());
        const codes = run.glyphs.map((glyph) => outlines.include(glyph));
        return placeGlyphs(font, run, codes);
      }),
  });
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

function open(bytes: Uint8Array): Font {
  const file: Font & { fonts?: Font[] } = fontkit.create(bytes);
  const font = file.fonts?.[0] ?? file;
  const { tables } = (font as Font & { directory: { tables: object } }).directory;
  if (!["glyf", "CFF ", "CFF2"].some((tag) => tag in tables) || "COLR" in tables) {
    throw new FontError(
      "The font has pictures in place of outlines, as colour emoji fonts do.",
      "a black-and-white one",
    );
  }
  if (!(font.unitsPerEm > 0)) throw new FontError(UNREADABLE, SOUND_FONT);
  return font;
}

// fontkit reads lazily, so a damaged file can fail at any step, with any kind of error.
function orRefuse<T>(message: string, step: () => T): T {
  try {
    return step();
  } catch (cause) {
    throw cause instanceof FontError ? cause : new FontError(message, SOUND_FONT, { cause });
  }
}
