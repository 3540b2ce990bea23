import type { TanglePuzzle } from "@wordtangle/core";
import type { PDFDocument } from "pdf-lib";
import { type Block, heightOf, space, stack, textBlock } from "./block.ts";
import { Canvas, type Point } from "./canvas.ts";
import type { Typesetter } from "./typesetter.ts";

/** A puzzle with the words that head its pages. */
export interface Titled {
  readonly puzzle: TanglePuzzle;
  readonly title: string;
  /** "Puzzle 2 of 3", or nothing when there is only one or the title has a number. */
  readonly series: string;
}

/** The grey of text that should not draw the eye. It still photocopies. */
export const QUIET = 0.35;

const MARGIN = 42;
const FOOTER = 22;
const FOOTER_STYLE = { size: 7.5, grey: QUIET };

/** The pages of one worksheet or one key. Blocks flow down them and on to the next. */
export class Booklet {
  readonly type: Typesetter;
  /** The room inside the margins and above the footer. */
  readonly width: number;
  readonly height: number;
  readonly #pdf: PDFDocument;
  readonly #paper: Point;
  readonly #pages: Canvas[];
  #used = 0;

  constructor(pdf: PDFDocument, type: Typesetter, paper: Point) {
    this.type = type;
    this.width = paper[0] - 2 * MARGIN;
    this.height = paper[1] - 2 * MARGIN - FOOTER;
    this.#pdf = pdf;
    this.#paper = paper;
    this.#pages = [new Canvas(paper)];
  }

  /** The height that is still free on the current page. */
  get room(): number {
    return this.height - this.#used;
  }

  /** Adds blocks, which stay together unless they are taller than a page. */
  add(...blocks: Block[]): void {
    for (const block of heightOf(blocks) <= this.height ? [stack(blocks)] : blocks) {
      if (block.height > this.room) {
        this.#pages.push(new Canvas(this.#paper));
        this.#used = 0;
      }
      block.draw(this.#pages.at(-1)!, [MARGIN, MARGIN + this.#used]);
      this.#used += block.height;
    }
  }

  /** Leaves a gap, which does not carry over to the next page. */
  skip(height: number): void {
    this.#used += height;
  }

  /** Adds a small heading, the title under it, and a rule. Long titles are set smaller. */
  addTitle(kind: string, { title, series }: Titled): void {
    const { type, width } = this;
    const label = [kind, series].filter(Boolean).join("  ·  ").toUpperCase();
    this.add(textBlock(type.line(label, { size: 8, bold: true, grey: QUIET })), space(2));
    const natural = type.line(title, { size: 1, bold: true }).width;
    const size = Math.min(24, Math.max(width / natural - 0.1, natural > 120 ? 10 : 16));
    for (const line of type.wrap(title, { size, bold: true }, width)) this.add(textBlock(line));
    this.add({ height: 5, draw: (canvas, [x, y]) => canvas.rule([x, y + 4], width, 0, 1.5) });
  }

  /** Writes the footers and adds the pages to the document. */
  close(kind: string, { title, series }: Titled): void {
    const y = this.#paper[1] - MARGIN - 5;
    const [start, ...rest] = this.type.wrap(title, FOOTER_STYLE, this.width / 2);
    for (const [index, canvas] of this.#pages.entries()) {
      const page = `Page ${index + 1} of ${this.#pages.length}`;
      const place = this.type.line([series, kind, page].filter(Boolean).join(" · "), FOOTER_STYLE);
      canvas.text(start!, [MARGIN, y]);
      if (rest.length > 0)
        canvas.text(this.type.line("…", FOOTER_STYLE), [MARGIN + start!.width, y]);
      canvas.text(place, [MARGIN + this.width - place.width, y]);
      canvas.addTo(this.#pdf);
    }
  }
}
