import { directionOf, fillBlanks } from "@wordtangle/core";
import { blanksOf } from "@wordtangle/core/internal";
import { type Block, directed } from "./block.ts";
import { PLAIN_TILE, START_TILE } from "./board.ts";
import { capitalsOf, drawLetter, type Frame, type Word } from "./frame.ts";

/** How an answer's boxes are drawn. */
interface BlankLook {
  /** From one box to the next. */
  readonly pitch: number;
  /** The room for a row of them. */
  readonly width: number;
  /** The letters that the first boxes hold. */
  readonly given: readonly string[];
  /** How many of the first boxes are shaded. */
  readonly shaded: number;
}

// The gap between a phrase's words, and the room for an apostrophe or a hyphen, in boxes.
const GAP = 0.5;

/** A tile's index, which gets a box, or a sign such as a hyphen, which is printed. */
type Mark = number | string;

function marksOf(word: Word): Mark[][] {
  return fillBlanks([...word.letters.keys()], { blanks: blanksOf(word.letters, word) });
}

function spanOf(marks: readonly Mark[]): number {
  return marks.reduce<number>((span, mark) => span + (typeof mark === "string" ? GAP : 1), 0);
}

/** The width of an answer's boxes in one row, in boxes. */
export function blankSpan(word: Word): number {
  return marksOf(word).reduce((span, marks) => span + GAP + spanOf(marks), -GAP);
}

/** A box for each letter, in the answer's own direction. Rows break between words if they can. */
export function blankRows(frame: Frame, word: Word, look: BlankLook): Block[] {
  const { pitch, width, given, shaded } = look;
  const capitals = capitalsOf(word);
  // The slack keeps a rounding error from wrapping boxes that fit exactly.
  const room = width / pitch + 1e-6;
  const rows: { mark: Mark; place: number }[][] = [];
  let place = Number.POSITIVE_INFINITY;
  for (const marks of marksOf(word)) {
    for (const [at, mark] of marks.entries()) {
      if (place + spanOf(at === 0 ? marks : [mark]) > room) {
        rows.push([]);
        place = 0;
      }
      rows.at(-1)!.push({ mark, place });
      place += spanOf([mark]);
    }
    place += GAP;
  }
  return rows.map((boxes) => {
    const row: Block = {
      height: pitch,
      draw(canvas, [start, y]) {
        for (const { mark, place } of boxes) {
          const x = start + place * pitch;
          if (typeof mark === "string") {
            const style = { size: pitch * 0.8, bold: true, most: GAP * pitch };
            drawLetter(frame, canvas, mark, [x + (GAP * pitch) / 2, y + pitch / 2], style);
            continue;
          }
          const [letter, bold] = [given[mark], mark < shaded];
          const paint = bold ? { ...START_TILE, weight: 0.9 } : PLAIN_TILE;
          canvas.box([x + 0.75, y], [pitch - 1.5, pitch], 2, paint);
          const style = { size: pitch * 0.59, bold, most: pitch - 4 };
          const cased = capitals[mark] ? { ...frame, lowerCase: false } : frame;
          if (letter) drawLetter(cased, canvas, letter, [x + pitch / 2, y + pitch / 2], style);
        }
      },
    };
    return directed(row, width, directionOf(word.letters.join("")));
  });
}
