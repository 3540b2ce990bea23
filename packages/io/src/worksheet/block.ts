import type { Canvas, Point } from "./canvas.ts";
import type { Line } from "./typesetter.ts";

/** Something of a known height that is drawn in one piece, from its top left corner. */
export interface Block {
  readonly height: number;
  draw(canvas: Canvas, at: Point): void;
}

export const heightOf = (blocks: readonly Block[]): number =>
  blocks.reduce((sum, block) => sum + block.height, 0);

export const space = (height: number): Block => ({ height, draw: () => {} });

/** A line of text with room above and below for accents. */
export function textBlock(line: Line, indent = 0): Block {
  const height = line.size * 1.35;
  return { height, draw: (canvas, [x, y]) => canvas.text(line, [x + indent, y + height / 2]) };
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
