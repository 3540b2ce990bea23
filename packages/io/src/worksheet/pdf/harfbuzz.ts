import type { TextDirection } from "../page.ts";
import type { Position } from "./face.ts";

/** A glyph of the font, its place, and the characters that it stands for. */
interface ShapedGlyph extends Position {
  readonly id: number;
  readonly text: string;
}

/** Shapes one script's letters in one font, giving glyphs from left to right. */
type ComplexShaper = (text: string, direction: TextDirection) => ShapedGlyph[];

/** HarfBuzz on this font, or `null` for a web font, or where WebAssembly may not run. */
export async function complexShaper(bytes: Uint8Array): Promise<ComplexShaper | null> {
  const harfbuzz = await import("../../generated/harfbuzz.js");
  try {
    await harfbuzz.start();
  } catch {
    return null;
  }
  const face = new harfbuzz.Face(new harfbuzz.Blob(bytes));
  if (!face.referenceTable("cmap")) return null;
  const font = new harfbuzz.Font(face);
  const buffer = new harfbuzz.Buffer();
  return (text, direction) => {
    buffer.reset();
    buffer.addText(text);
    buffer.setDirection(direction === "rtl" ? harfbuzz.Direction.RTL : harfbuzz.Direction.LTR);
    buffer.guessSegmentProperties();
    harfbuzz.shape(font, buffer);
    const glyphs = buffer.getGlyphInfos();
    const starts = glyphs.map(({ cluster }) => cluster);
    return buffer.getGlyphPositions().map((position, at) => {
      const { codepoint: id, cluster } = glyphs[at]!;
      const end = Math.min(text.length, ...starts.filter((start) => start > cluster));
      // A cluster's first glyph stands for all of its characters.
      return { ...position, id, text: starts[at - 1] === cluster ? "" : text.slice(cluster, end) };
    });
  };
}
