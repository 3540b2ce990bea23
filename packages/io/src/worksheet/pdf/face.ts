import type { Font, GlyphRun, PDFRef } from "../../generated/pdf-libraries.js";
import type { TextDirection } from "../page.ts";
import { clustersOf } from "./reading-order.ts";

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
  shape(text: string, direction: TextDirection): Shaped;
}

/** Where a shaper puts a glyph, in the font's units. */
export interface Position {
  readonly xAdvance: number;
  readonly xOffset: number;
  readonly yOffset: number;
}

/** Ligatures are off, so that text copied from the page has its own letters. */
export const features = (): { liga: boolean } => ({ liga: false });

/**
 * Shapes text with fontkit, which takes the direction from the script. That is wrong for Arabic
 * digits and for punctuation among right-to-left words, so those are turned round beforehand.
 */
export function layOutRun(
  font: Font,
  text: string,
  direction: TextDirection,
): { run: GlyphRun; ordered: string } {
  const run = font.layout(text, features());
  if (run.direction === direction) return { run, ordered: text };
  const ordered = clustersOf(text).reverse().join("");
  return { run: font.layout(ordered, features()), ordered };
}

/**
 * Places glyphs with their kerning and accent offsets, which pdf-lib would ignore. Accents piled
 * higher than `mostRise`, in ems, would climb into the next line.
 */
export function placeGlyphs(
  em: number,
  positions: readonly Position[],
  codes: readonly GlyphCode[],
  mostRise = 0.5,
): Shaped {
  let pen = 0;
  const glyphs = positions.map(({ xAdvance, xOffset, yOffset }, at) => {
    const x = (pen + xOffset) / em;
    pen += xAdvance;
    return { ...codes[at]!, x, y: Math.max(-mostRise, Math.min(mostRise, yOffset / em)) };
  });
  return { glyphs, width: pen / em };
}
