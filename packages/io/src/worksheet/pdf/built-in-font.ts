import { inflateSync } from "fflate";
import { BOLD_FONT, REGULAR_FONT } from "../../generated/fonts.ts";
import {
  decodeFromBase64,
  type Font,
  openFont,
  type PDFDocument,
} from "../../generated/pdf-libraries.js";
import { type Face, features, layOutRun, placeGlyphs } from "./face.ts";

/** DejaVu Sans. The document embeds only the glyphs that get used. */
export async function builtInFaces(pdf: PDFDocument): Promise<{ regular: Face; bold: Face }> {
  return { regular: await embed(pdf, REGULAR_FONT), bold: await embed(pdf, BOLD_FONT) };
}

/** Noto Emoji, whose pictures are line drawings. It is large, so it loads only when it is needed. */
export async function pictureFace(pdf: PDFDocument): Promise<Face> {
  return embed(pdf, (await import("../../generated/picture-font.ts")).PICTURE_FONT);
}

async function embed(pdf: PDFDocument, packed: string): Promise<Face> {
  const bytes = inflateSync(decodeFromBase64(packed));
  const font = openFont(bytes) as Font;
  // pdf-lib gets the font that is open already, to save parsing it again.
  pdf.registerFontkit({ create: () => font });
  const embedded = await pdf.embedFont(bytes, { subset: true, features: features() });
  return {
    has: (codePoint) => font.hasGlyphForCodePoint(codePoint),
    shape(text, direction) {
      const { run, ordered } = layOutRun(font, text, direction);
      const codes = embedded.encodeText(ordered).asString().match(/.{4}/g)!;
      const glyphs = codes.map((code) => ({ font: embedded.ref, code }));
      return placeGlyphs(font.unitsPerEm, run.positions!, glyphs);
    },
  };
}
