import type { Font, GlyphRun } from "@pdf-lib/fontkit";
import type { PDFRef } from "pdf-lib";

/** How a page asks for a glyph: the PDF font that holds it, and its code there in hexadecimal. */
export interface GlyphCode {
  readonly font: PDFRef;
  readonly code: string;
}

/** A glyph at its place in a piece of text. Lengths are in ems, and `y` points up. */
export interface PlacedGlyph extends GlyphCode {
  readonly x: number;
  readonly y: number;
}

/** Text turned into glyphs, from left to right. */
export interface Shaped {
  readonly glyphs: readonly PlacedGlyph[];
  readonly width: number;
}

/** One weight of one font, tied to the document that it will be embedded in. */
export interface Face {
  has(codePoint: number): boolean;
  shape(text: string): Shaped;
}

/** Ligatures are off, so that text copied from the page has its own letters. */
export const features = (): { liga: boolean } => ({ liga: false });

// Accents piled higher than this would climb into the next line.
const MOST_RISE = 0.5;

/** Places a run's glyphs with their kerning and accent offsets, which pdf-lib would ignore. */
export function placeGlyphs(font: Font, run: GlyphRun, codes: readonly GlyphCode[]): Shaped {
  const em = font.unitsPerEm;
  let pen = 0;
  const glyphs = run.positions.map(({ xAdvance, xOffset, yOffset }, at) => {
    const x = (pen + xOffset) / em;
    pen += xAdvance;
    return { ...codes[at]!, x, y: Math.max(-MOST_RISE, Math.min(MOST_RISE, yOffset / em)) };
  });
  return { glyphs, width: pen / em };
}
