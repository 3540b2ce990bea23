import type { Page, Point } from "../page.ts";
import { type Block, heightOf, stack } from "./block.ts";
import { Canvas } from "./canvas.ts";
import { type Frame, QUIET } from "./frame.ts";

/** The words that head and foot a booklet's pages. Those that do not apply are empty. */
export interface Labels {
  readonly title: string;
  /** "Worksheet" or "Answer key". */
  readonly kind: string;
  /** "Puzzle 2 of 3". */
  readonly series: string;
  /** "Version 7". */
  readonly version: string;
}

const MARGIN = 42;
const FOOTER = 22;
const FOOTER_STYLE = { size: 7.5, grey: QUIET };

/** The pages of one worksheet or one key. Blocks flow down them and on to the next. */
export class Booklet {
  /** Its room is that inside the margins and above the footer. */
  readonly frame: Frame;
  readonly #paper: Point;
  readonly #pages: Canvas[] = [];
  #used = 0;

  constructor(setting: Omit<Frame, "width" | "height">, paper: Point) {
    const [width, height] = [paper[0] - 2 * MARGIN, paper[1] - 2 * MARGIN - FOOTER];
    this.frame = { ...setting, width, height };
    this.#paper = paper;
    this.#turnPage();
  }

  /** The height that is still free on the current page. */
  get room(): number {
    return this.frame.height - this.#used;
  }

  /** Adds blocks, which stay together unless they are taller than a page. */
  add(...blocks: Block[]): void {
    for (const block of heightOf(blocks) <= this.frame.height ? [stack(blocks)] : blocks) {
      if (block.height > this.room) this.#turnPage();
      block.draw(this.#pages.at(-1)!, [MARGIN, MARGIN + this.#used]);
      this.#used += block.height;
    }
  }

  /** Leaves a gap, which does not carry over to the next page. */
  skip(height: number): void {
    this.#used += height;
  }

  /** Goes down to this depth on the page, unless the blocks have reached it already. */
  skipTo(depth: number): void {
    this.#used = Math.max(this.#used, depth);
  }

  /** Writes the footers, and gives the finished pages. */
  close({ title, kind, series, version }: Labels): Page[] {
    const { type, locale, width, language = locale.language } = this.frame;
    const y = this.#paper[1] - MARGIN - 5;
    const [start, ...rest] = type.wrap(title, FOOTER_STYLE, width * 0.4);
    const name = type.line(start!.text + (rest.length > 0 ? "…" : ""), FOOTER_STYLE);
    return this.#pages.map((canvas, index) => {
      const page = locale.say("pageOf", { number: index + 1, total: this.#pages.length });
      const place = [version, series, kind, page].filter(Boolean).join(" · ");
      canvas.text(name, [MARGIN, y]);
      canvas.textEndingAt(type.line(place, FOOTER_STYLE, width * 0.56), [MARGIN + width, y]);
      const [pageWidth, height] = this.#paper;
      return { width: pageWidth, height, title, language, marks: canvas.marks };
    });
  }

  #turnPage(): void {
    this.#pages.push(new Canvas().within(0, this.#paper[0], this.frame.locale.direction));
    this.#used = 0;
  }
}
