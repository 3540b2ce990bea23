import type { PDFDocument, PDFRef } from "pdf-lib";
import type { Line } from "./typesetter.ts";

/** A place on a page, in points from its top left corner. */
export type Point = readonly [x: number, y: number];

/** Greys from 0 (black) to 1 (white), and the stroke's width in points. */
export interface Paint {
  readonly fill?: number;
  readonly stroke?: number;
  readonly weight?: number;
}

// Half the height of a capital, in ems.
const HALF_CAPITAL = 0.365;
// How far from a corner the control points of a quarter circle lie, in radii.
const CORNER = 0.448;

const rounded = (length: number): number => Math.round(length * 100) / 100;

/**
 * One page's drawing. It writes PDF operators as text, because pdf-lib's drawing calls take some
 * twenty objects for a tile, and a grid can have ten thousand tiles.
 */
export class Canvas {
  readonly #size: Point;
  readonly #operators = ["1 J 1 j"];
  readonly #fonts: Record<string, PDFRef> = {};

  constructor(size: Point) {
    this.#size = size;
  }

  /** Draws text from `x`, with the middle of its capitals at `y`. */
  text({ glyphs, size, grey = 0 }: Line, [x, y]: Point): void {
    const steps = [`BT ${grey} g`];
    let [font, penX, penY] = ["", 0, 0];
    for (const glyph of glyphs) {
      const name = `F${glyph.font.objectNumber}`;
      this.#fonts[name] = glyph.font;
      if (name !== font) steps.push(`/${name} ${rounded(size)} Tf`);
      const toX = rounded(x + glyph.x * size);
      const toY = rounded(this.#size[1] - y + (glyph.y - HALF_CAPITAL) * size);
      steps.push(`${rounded(toX - penX)} ${rounded(toY - penY)} Td <${glyph.code}> Tj`);
      [font, penX, penY] = [name, toX, toY];
    }
    this.#operators.push(`${steps.join(" ")} ET`);
  }

  centredText(line: Line, [x, y]: Point): void {
    this.text(line, [x - line.width / 2, y]);
  }

  /** Draws straight lines through the points. */
  path(points: readonly Point[], paint: Paint): void {
    const steps = points.map(([x, y], at) => `${this.#at(x, y)} ${at === 0 ? "m" : "l"}`);
    this.#paint(steps.join(" "), paint);
  }

  /** Draws a level line. */
  rule([x, y]: Point, width: number, stroke: number, weight: number): void {
    this.#paint(`${this.#at(x, y)} m ${this.#at(x + width, y)} l`, { stroke, weight });
  }

  /** Draws a rectangle with rounded corners. */
  box([left, top]: Point, [width, height]: Point, radius: number, paint: Paint): void {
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
    this.#paint(`${steps.join(" ")} h`, paint);
  }

  /** Adds the drawing to the document as its next page. */
  addTo(pdf: PDFDocument): void {
    const { context } = pdf;
    const { node } = pdf.addPage([...this.#size]);
    for (const [name, font] of Object.entries(this.#fonts)) {
      node.setFontDictionary(context.obj(name), font);
    }
    node.addContentStream(context.register(context.flateStream(this.#operators.join("\n"))));
  }

  #at(x: number, y: number): string {
    return `${rounded(x)} ${rounded(this.#size[1] - y)}`;
  }

  #paint(path: string, { fill, stroke, weight = 0.6 }: Paint): void {
    const filled = fill === undefined ? "" : `${fill} g `;
    const stroked = stroke === undefined ? "" : `${stroke} G ${rounded(weight)} w `;
    this.#operators.push(`${filled}${stroked}${path} ${stroked ? (filled ? "B" : "S") : "f"}`);
  }
}
