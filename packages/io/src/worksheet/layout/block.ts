import type { Point, TextDirection } from "../page.ts";
import type { Canvas } from "./canvas.ts";
import type { Line } from "./typesetter.ts";

/** Something of a known height that is drawn in one piece, from the top corner where reading starts. */
export interface Block {
  readonly height: number;
  draw(canvas: Canvas, at: Point): void;
}

// These stack letters well above and below the line.
const TALL_SCRIPTS = /[\p{sc=Myanmar}\p{sc=Khmer}\p{sc=Tibetan}\p{sc=Telugu}\p{sc=Kannada}]/u;

export const heightOf = (blocks: readonly Block[]): number =>
  blocks.reduce((sum, block) => sum + block.height, 0);

export const space = (height: number): Block => ({ height, draw: () => {} });

/** A line of text with room above and below for accents. */
export function textBlock(line: Line, indent = 0): Block {
  const height = line.size * (TALL_SCRIPTS.test(line.text) ? 1.7 : 1.35);
  return { height, draw: (canvas, [x, y]) => canvas.text(line, [x + indent, y + height / 2]) };
}

/** Lines in a column of this width. Right-to-left ones are set flush right on any sheet. */
export function paragraph(lines: readonly Line[], width: number): Block[] {
  return lines.map((line) =>
    line.direction === "rtl" ? directed(textBlock(line), width, "rtl") : textBlock(line),
  );
}

/** A block of this width that runs in the given direction, whichever way the sheet does. */
export function directed(block: Block, width: number, direction: TextDirection): Block {
  return {
    height: block.height,
    draw: (canvas, at) => block.draw(canvas.within(at[0], width, direction), at),
  };
}

/** Blocks one under another, as one block. */
export function stack(blocks: readonly Block[]): Block {
  return {
    height: heightOf(blocks),
    draw(canvas, [x, top]) {
      let y = top;
      for (const block of blocks) {
        block.draw(canvas, [x, y]);
        y += block.height;
      }
    },
  };
}

export function indented(block: Block, by: number): Block {
  return { height: block.height, draw: (canvas, [x, y]) => block.draw(canvas, [x + by, y]) };
}

/** Blocks side by side, with their middles level. */
export function level(blocks: readonly Block[]): Block {
  const height = Math.max(...blocks.map((block) => block.height));
  return {
    height,
    draw(canvas, [x, y]) {
      for (const block of blocks) block.draw(canvas, [x, y + (height - block.height) / 2]);
    },
  };
}

/** A gap with a faint line at its foot. */
export function divider(width: number, height: number): Block {
  return { height, draw: (canvas, [x, y]) => canvas.rule([x, y + height], width, 0.8, 0.4) };
}
