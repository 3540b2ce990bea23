// Operators are written as text, because pdf-lib's drawing calls take some twenty objects for a
// tile, and a grid can have ten thousand tiles.
import type { PDFDocument, PDFRef } from "../../generated/pdf-libraries.js";
import { darkStrips } from "../../qr/qr.ts";
import {
  type BoxMark,
  type CodeMark,
  type Mark,
  type Page,
  type Paint,
  rounded,
  type TextMark,
} from "../page.ts";
import type { Shaper } from "./shaper.ts";

// How far from a corner the control points of a quarter circle lie, in radii.
const CORNER = 0.448;
// How much of a line lies to the left of its anchor.
const BEFORE_ANCHOR = { left: 0, middle: 0.5, right: 1 };

/** Draws a page as the document's next. */
export function addPage(pdf: PDFDocument, { width, height, marks }: Page, shaper: Shaper): void {
  const pen = new Pen(height, shaper);
  const operators = ["1 J 1 j", ...marks.map((mark) => pen.draw(mark))];
  const { context } = pdf;
  const { node } = pdf.addPage([width, height]);
  for (const [name, font] of pen.fonts) node.setFontDictionary(context.obj(name), font);
  node.addContentStream(context.register(context.flateStream(operators.join("\n"))));
}

/** Turns one page's marks into operators, and notes the fonts that they use. */
class Pen {
  readonly fonts = new Map<string, PDFRef>();
  readonly #height: number;
  readonly #shaper: Shaper;

  constructor(height: number, shaper: Shaper) {
    this.#height = height;
    this.#shaper = shaper;
  }

  draw(mark: Mark): string {
    switch (mark.kind) {
      case "text":
        return this.#text(mark);
      case "path": {
        const steps = mark.points.map(([x, y], at) => `${this.#at(x, y)} ${at === 0 ? "m" : "l"}`);
        return painted(steps.join(" "), mark.paint);
      }
      case "box":
        return this.#box(mark);
      case "code":
        return this.#code(mark);
    }
  }

  #text({ text, at: [x, y], anchor, direction, size, bold, grey }: TextMark): string {
    const { glyphs, width } = this.#shaper.shape(text, bold, direction);
    const left = x - width * size * BEFORE_ANCHOR[anchor];
    const steps = [`BT ${grey} g`];
    let [font, penX, penY] = ["", 0, 0];
    for (const glyph of glyphs) {
      const name = `F${glyph.font.objectNumber}`;
      this.fonts.set(name, glyph.font);
      if (name !== font) steps.push(`/${name} ${rounded(size)} Tf`);
      const toX = rounded(left + glyph.x * size);
      const toY = rounded(this.#height - y + glyph.y * size);
      steps.push(`${rounded(toX - penX)} ${rounded(toY - penY)} Td <${glyph.code}> Tj`);
      [font, penX, penY] = [name, toX, toY];
    }
    return `${steps.join(" ")} ET`;
  }

  #box({ at: [left, top], size: [width, height], radius, paint }: BoxMark): string {
    const [right, bottom] = [left + width, top + height];
    // Each corner is given with the ways back along the side before it and on along the next.
    const corners = [
      [left, top, 0, 1, 1, 0],
      [right, top, -1, 0, 0, 1],
      [right, bottom, 0, -1, -1, 0],
      [left, bottom, 1, 0, 0, -1],
    ] as const;
    const steps = corners.map(([x, y, backX, backY, onX, onY], at) => {
      const back = (by: number): string => this.#at(x + backX * by, y + backY * by);
      const on = (by: number): string => this.#at(x + onX * by, y + onY * by);
      const curve = `${back(radius * CORNER)} ${on(radius * CORNER)} ${on(radius)} c`;
      return `${back(radius)} ${at === 0 ? "m" : "l"} ${curve}`;
    });
    return painted(`${steps.join(" ")} h`, paint);
  }

  #code({ at, module, matrix }: CodeMark): string {
    const strips = darkStrips(matrix).map((strip) => `${strip.join(" ")} 1 re`);
    const side = rounded(module);
    return `q ${side} 0 0 ${-side} ${this.#at(...at)} cm 0 g ${strips.join(" ")} f Q`;
  }

  #at(x: number, y: number): string {
    return `${rounded(x)} ${rounded(this.#height - y)}`;
  }
}

function painted(path: string, { fill, stroke, weight = 0.6 }: Paint): string {
  const filled = fill === undefined ? "" : `${fill} g `;
  const stroked = stroke === undefined ? "" : `${stroke} G ${rounded(weight)} w `;
  return `${filled}${stroked}${path} ${stroked ? (filled ? "B" : "S") : "f"}`;
}
