import type { QrMatrix } from "../qr/qr.ts";

/** A place on a page, in points from its top left corner. */
export type Point = readonly [x: number, y: number];

/** The way that text runs. */
export type TextDirection = "ltr" | "rtl";

/** Greys from 0 (black) to 1 (white), and the stroke's width in points. */
export interface Paint {
  readonly fill?: number;
  readonly stroke?: number;
  readonly weight?: number;
}

/** One line of text. `at` is on its baseline, at the end or middle that `anchor` names. */
export interface TextMark {
  readonly kind: "text";
  readonly text: string;
  readonly at: Point;
  readonly anchor: "left" | "middle" | "right";
  readonly direction: TextDirection;
  readonly size: number;
  readonly bold: boolean;
  readonly grey: number;
}

/** Straight lines through points, with round ends and corners. */
export interface PathMark {
  readonly kind: "path";
  readonly points: readonly Point[];
  readonly paint: Paint;
}

/** A rectangle with rounded corners. `at` is its top left. */
export interface BoxMark {
  readonly kind: "box";
  readonly at: Point;
  readonly size: Point;
  readonly radius: number;
  readonly paint: Paint;
}

/** A QR code. `at` is its top left, and `module` the side of one square. */
export interface CodeMark {
  readonly kind: "code";
  readonly at: Point;
  readonly module: number;
  readonly matrix: QrMatrix;
}

/** Anything that is drawn on a page. */
export type Mark = TextMark | PathMark | BoxMark | CodeMark;

/** A laid-out page or picture as plain data, for any back end to draw. Lengths are in points. */
export interface Page {
  readonly width: number;
  readonly height: number;
  readonly title: string;
  /** The language of the answers, or else of the headings. Fonts choose some shapes by it. */
  readonly language: string;
  /** From the bottom layer up. */
  readonly marks: readonly Mark[];
}

/** The width of a line of text, in ems, in the font that the back end will draw it in. */
export type Measure = (text: string, bold: boolean, direction: TextDirection) => number;

/** Hundredths of a point are finer than any printer. */
export const rounded = (length: number): number => Math.round(length * 100) / 100;
