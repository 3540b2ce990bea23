import {
  type Glyph,
  type PDFDocument,
  PDFHexString,
  type PDFRef,
} from "../../generated/pdf-libraries.js";
import type { GlyphCode } from "./face.ts";

const GLYPHS_PER_FONT = 100;
const UNITS = 1000;

/**
 * Embeds glyphs as drawings, in Type 3 fonts. fontkit's subsetter garbles CFF fonts such as Noto
 * CJK, and some TrueType ones, but it reads the outlines of all of them well.
 */
export class OutlineFont {
  readonly #pdf: PDFDocument;
  readonly #scale: number;
  readonly #thickening: number;
  readonly #codes = new Map<string, GlyphCode>();
  readonly #fonts: { ref: PDFRef; glyphs: Glyph[]; texts: string[] }[] = [];

  /** `thickening` is added to every stem, in ems. */
  constructor(pdf: PDFDocument, unitsPerEm: number, thickening: number) {
    this.#pdf = pdf;
    this.#scale = UNITS / unitsPerEm;
    this.#thickening = thickening * UNITS;
  }

  /** A code that draws the glyph, and is copied from the page as `text`. */
  include(glyph: Glyph, text: string): GlyphCode {
    const key = `${glyph.id} ${text}`;
    const known = this.#codes.get(key);
    if (known) return known;
    if (this.#codes.size % GLYPHS_PER_FONT === 0) {
      this.#fonts.push({ ref: this.#pdf.context.nextRef(), glyphs: [], texts: [] });
    }
    const { ref, glyphs, texts } = this.#fonts.at(-1)!;
    const code = { font: ref, code: hex(glyphs.push(glyph) - 1) };
    texts.push(text);
    this.#codes.set(key, code);
    return code;
  }

  embed(): void {
    const { context } = this.#pdf;
    const stream = (text: string): PDFRef => context.register(context.flateStream(text));
    for (const { ref, glyphs, texts } of this.#fonts) {
      const drawings = glyphs.map(
        (glyph) => [`g${glyph.id}`, stream(this.#drawing(glyph))] as const,
      );
      const font = context.obj({
        Type: "Font",
        Subtype: "Type3",
        FontBBox: [-UNITS, -UNITS, 2 * UNITS, 2 * UNITS],
        FontMatrix: [1 / UNITS, 0, 0, 1 / UNITS, 0, 0],
        CharProcs: Object.fromEntries(drawings),
        Encoding: { Type: "Encoding", Differences: [0, ...drawings.map(([name]) => name)] },
        FirstChar: 0,
        LastChar: glyphs.length - 1,
        Widths: glyphs.map((glyph) => this.#units(glyph.advanceWidth)),
        Resources: {},
        ToUnicode: stream(unicodeMap(texts)),
      });
      context.assign(ref, font);
    }
  }

  #units(length: number): number {
    return Math.round(length * this.#scale);
  }

  #drawing(glyph: Glyph): string {
    const steps: string[] = [];
    let [penX, penY] = [0, 0];
    const step = (operator: string, ...points: number[]): void => {
      [penX, penY] = points.slice(-2) as [number, number];
      steps.push(`${points.map((length) => this.#units(length)).join(" ")} ${operator}`);
    };
    const third = (end: number, control: number): number => (end + 2 * control) / 3;
    const trace = glyph.path.toFunction() as (pen: object) => void;
    trace({
      moveTo: (...point: number[]) => step("m", ...point),
      lineTo: (...point: number[]) => step("l", ...point),
      bezierCurveTo: (...points: number[]) => step("c", ...points),
      quadraticCurveTo: (cx: number, cy: number, x: number, y: number) =>
        step("c", third(penX, cx), third(penY, cy), third(x, cx), third(y, cy), x, y),
      closePath: () => steps.push("h"),
    });
    const start = `${this.#units(glyph.advanceWidth)} 0 d0`;
    if (steps.length === 0) return start;
    const shape = `${steps.join("\n")} f`;
    // Bold is struck twice. A stroked outline would do, but viewers blot it at small sizes.
    const again = this.#thickening > 0 ? `1 0 0 1 ${this.#thickening} 0 cm ${shape}` : "";
    return `${start}\n${shape}\n${again}`;
  }
}

const hex = (code: number): string => code.toString(16).padStart(2, "0");

/** What each code means, so that the text can be searched and copied. */
function unicodeMap(texts: readonly string[]): string {
  const entries = texts.map((text, code) => {
    const withMark = PDFHexString.fromText(text).asString();
    return `<${hex(code)}> <${withMark.slice("FEFF".length)}>`;
  });
  return [
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
    "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
    "1 begincodespacerange <00> <ff> endcodespacerange",
    `${entries.length} beginbfchar`,
    ...entries,
    "endbfchar endcmap CMapName currentdict /CMap defineresource pop end end",
  ].join("\n");
}
