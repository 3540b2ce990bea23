import type { QrMatrix } from "../../qr/qr.ts";
import type { Mark, Paint, Point, TextDirection, TextMark } from "../page.ts";
import type { Line } from "./typesetter.ts";

// Half the height of a capital, in ems.
const HALF_CAPITAL = 0.365;

/**
 * Collects a page's marks. Layouts count `x` from the edge where reading starts, so one layout
 * serves both directions: a right-to-left canvas mirrors the places, but never the letters.
 */
export class Canvas {
  readonly marks: Mark[];
  readonly #origin: number;
  readonly #sign: 1 | -1;

  constructor(marks: Mark[] = [], origin = 0, sign: 1 | -1 = 1) {
    this.marks = marks;
    this.#origin = origin;
    this.#sign = sign;
  }

  /** The same page, with the strip from `x` to `x + width` running in the given direction. */
  within(x: number, width: number, direction: TextDirection): Canvas {
    const left = this.#left(x, width);
    if (direction === "ltr") return new Canvas(this.marks, left - x, 1);
    return new Canvas(this.marks, left + width + x, -1);
  }

  /** Draws text that starts at `x`, with the middle of its capitals at `y`. */
  text(line: Line, at: Point): void {
    this.#text(line, at, this.#sign > 0 ? "left" : "right");
  }

  textEndingAt(line: Line, at: Point): void {
    this.#text(line, at, this.#sign > 0 ? "right" : "left");
  }

  centredText(line: Line, at: Point): void {
    this.#text(line, at, "middle");
  }

  /** Draws straight lines through the points. */
  path(points: readonly Point[], paint: Paint): void {
    this.marks.push({ kind: "path", points: points.map(([x, y]) => [this.#left(x), y]), paint });
  }

  /** Draws a level line. */
  rule([x, y]: Point, width: number, stroke: number, weight: number): void {
    const ends = [x, x + width].map((end): Point => [end, y]);
    this.path(ends, { stroke, weight });
  }

  /** Draws a rectangle with rounded corners. */
  box([x, y]: Point, size: Point, radius: number, paint: Paint): void {
    this.marks.push({ kind: "box", at: [this.#left(x, size[0]), y], size, radius, paint });
  }

  code([x, y]: Point, matrix: QrMatrix, module: number): void {
    const left = this.#left(x, matrix.length * module);
    this.marks.push({ kind: "code", at: [left, y], module, matrix });
  }

  #left(x: number, width = 0): number {
    return this.#sign > 0 ? this.#origin + x : this.#origin - x - width;
  }

  #text(line: Line, [x, y]: Point, anchor: TextMark["anchor"]): void {
    const { text, direction, size, bold = false, grey = 0 } = line;
    if (!text) return;
    const at: Point = [this.#left(x), y + HALF_CAPITAL * size];
    this.marks.push({ kind: "text", text, at, anchor, direction, size, bold, grey });
  }
}
