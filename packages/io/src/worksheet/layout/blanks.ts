import { directionOf, splitWords } from "@wordtangle/core";
import { type Block, directed } from "./block.ts";
import { PLAIN_TILE, START_TILE } from "./board.ts";
import { drawLetter, type Frame, type Word } from "./frame.ts";

/** How an answer's boxes are drawn. */
export interface BlankLook {
  /** From one box to the next. */
  readonly pitch: number;
  /** The room for a row of them. */
  readonly width: number;
  /** The letters that the first boxes hold. */
  readonly given: readonly string[];
  /** How many of the first boxes are shaded. */
  readonly shaded: number;
}

// The gap between a phrase's words, in boxes.
const WORD_GAP = 0.5;

/** The width of an answer's boxes in one row, in boxes. */
export function blankSpan({ letters, lengths = [0] }: Word): number {
  return letters.length + (lengths.length - 1) * WORD_GAP;
}

/** A box for each letter, in the answer's own direction. Rows break between words if they can. */
export function blankRows(frame: Frame, word: Word, look: BlankLook): Block[] {
  const { pitch, width, given, shaded } = look;
  // The slack keeps a rounding error from wrapping boxes that fit exactly.
  const room = width / pitch + 1e-6;
  const rows: { index: number; place: number }[][] = [];
  let place = Number.POSITIVE_INFINITY;
  for (const indices of splitWords([...word.letters.keys()], word.lengths)) {
    for (const [at, index] of indices.entries()) {
      if (place + (at === 0 ? indices.length : 1) > room) {
        rows.push([]);
        place = 0;
      }
      rows.at(-1)!.push({ index, place: place++ });
    }
    place += WORD_GAP;
  }
  return rows.map((boxes) => {
    const row: Block = {
      height: pitch,
      draw(canvas, [start, y]) {
        for (const { index, place } of boxes) {
          const [x, letter, bold] = [start + place * pitch, given[index], index < shaded];
          const paint = bold ? { ...START_TILE, weight: 0.9 } : PLAIN_TILE;
          canvas.box([x + 0.75, y], [pitch - 1.5, pitch], 2, paint);
          const style = { size: pitch * 0.59, bold, most: pitch - 4 };
          if (letter) drawLetter(frame, canvas, letter, [x + pitch / 2, y + pitch / 2], style);
        }
      },
    };
    return directed(row, width, directionOf(word.letters.join("")));
  });
}
