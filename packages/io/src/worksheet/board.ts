import type { Cell, TanglePuzzle } from "@wordtangle/core";
import { type Area, cellsOf } from "./area.ts";
import { type Block, space, textBlock } from "./block.ts";
import { type Booklet, QUIET } from "./booklet.ts";
import type { Canvas, Paint, Point } from "./canvas.ts";
import type { Line, Typesetter } from "./typesetter.ts";

/** How a start tile looks, in the grid and among a clue's blanks. */
export const START_TILE: Paint = { fill: 0.9, stroke: 0, weight: 1.2 };
export const PLAIN_TILE: Paint = { stroke: 0.45, weight: 0.6 };

/** A grid that would need smaller tiles than this, in points, is cut into parts. */
export const SMALLEST_TILE = 15;
const CAPTION = 16;

/** What is written on the start tiles, and the notes for those with too many numbers to hold. */
interface Labels {
  readonly byCell: Map<string, Line[]>;
  readonly notes: Block[];
}

const keyOf = ({ column, row }: Cell): string => `${column},${row}`;

/**
 * The grid with numbered start tiles, centred, then any notes on it. Tiles are `wanted` points wide
 * if they can be.
 */
export function boardBlocks(booklet: Booklet, puzzle: TanglePuzzle, wanted: number): Block[] {
  const { type, width } = booklet;
  const whole = { column: 0, row: 0, columns: puzzle.grid[0]!.length, rows: puzzle.grid.length };
  const fitting = Math.min(wanted, width / whole.columns);
  const tile = Math.max(SMALLEST_TILE, fitting);
  const parts = cut(whole, width / tile, (booklet.height - CAPTION) / tile);
  const { byCell, notes } = labelStarts(booklet, puzzle, tile);
  const blocks = parts.map((area, index): Block => {
    const caption = parts.length > 1 ? captionFor(area, index, parts.length) : "";
    const above = caption ? CAPTION : 0;
    return {
      height: above + area.rows * tile,
      draw(canvas, [x, y]) {
        const left = x + (width - area.columns * tile) / 2;
        if (caption) canvas.text(type.line(caption, { size: 8, grey: QUIET }), [left, y + 9]);
        for (const cell of cellsOf(area)) {
          const letter = puzzle.grid[cell.row]![cell.column]!;
          const across = left + (cell.column - area.column) * tile;
          const down = y + above + (cell.row - area.row) * tile;
          drawTile(canvas, type, [across, down], tile, letter, byCell.get(keyOf(cell)));
        }
      },
    };
  });
  return notes.length > 0 ? [...blocks, space(6), ...notes] : blocks;
}

/** Cuts an area into near-equal parts that are no larger than given. */
function cut(whole: Area, mostColumns: number, mostRows: number): Area[] {
  const spans = (length: number, most: number): [number, number][] => {
    // The slack keeps a rounding error from cutting a grid that fits exactly.
    const count = Math.ceil(length / Math.floor(most + 1e-6));
    const edge = (at: number): number => Math.ceil((at * length) / count);
    return Array.from({ length: count }, (_, at) => [edge(at), edge(at + 1) - edge(at)]);
  };
  return spans(whole.rows, mostRows).flatMap(([row, rows]) =>
    spans(whole.columns, mostColumns).map(([column, columns]) => ({ column, row, columns, rows })),
  );
}

function captionFor({ column, row, columns, rows }: Area, index: number, count: number): string {
  const span = `rows ${row + 1}–${row + rows}, columns ${column + 1}–${column + columns}`;
  return `Part ${index + 1} of ${count}: ${span}`;
}

function drawTile(
  canvas: Canvas,
  type: Typesetter,
  [x, y]: Point,
  tile: number,
  letter: string,
  labels: readonly Line[] = [],
): void {
  const gap = tile * 0.04;
  const side = tile - 2 * gap;
  const start = { ...START_TILE, weight: Math.min(1.4, tile / 24) };
  canvas.box([x + gap, y + gap], [side, side], tile * 0.11, labels[0] ? start : PLAIN_TILE);
  // On small tiles the letters sit low, under the numbers.
  const middle = y + tile / 2 + Math.max(0, 30 - tile) * 0.14;
  const style = { size: tile * 0.42, bold: labels.length > 0 };
  canvas.centredText(type.line(letter, style, tile * 0.75), [x + tile / 2, middle]);
  for (const [index, label] of labels.entries()) {
    const inset = tile * 0.1 + numberSize(tile) * 0.365;
    canvas.text(label, [x + tile * 0.12, index === 0 ? y + inset : y + tile - inset]);
  }
}

const numberSize = (tile: number): number => Math.max(4.6, Math.min(8.5, tile * 0.21));

/** Numbers go along a tile's top, then its bottom. If they still do not fit, a note lists them. */
function labelStarts({ type, width }: Booklet, { rounds }: TanglePuzzle, tile: number): Labels {
  const starts = new Map<string, number[]>();
  const inReadingOrder = [...rounds.entries()].sort(
    ([, a], [, b]) => a.row - b.row || a.column - b.column,
  );
  for (const [index, round] of inReadingOrder) {
    starts.set(keyOf(round), [...(starts.get(keyOf(round)) ?? []), index + 1]);
  }
  const style = { size: numberSize(tile), bold: true };
  const across = tile * 0.76;
  const byCell = new Map<string, Line[]>();
  const notes: string[] = [];
  for (const [key, numbers] of starts) {
    const list = numbers.join(", ");
    const lines = [style.size, Math.min(style.size, 6)]
      .map((size) => type.wrap(list, { ...style, size }, across))
      .find(({ length }) => length <= (tile >= 30 ? 2 : 1));
    const mark = `*${noteLetters(notes.length)}`;
    byCell.set(key, lines ?? [type.line(mark, style, across)]);
    if (!lines) notes.push(`Tile\u00a0${mark}\u00a0starts\u00a0clues\u00a0${list}.`);
  }
  const lines = notes.length > 0 ? type.wrap(notes.join(" "), { size: 9 }, width) : [];
  return { byCell, notes: lines.map((line) => textBlock(line, (width - line.width) / 2)) };
}

/** a, b, … z, aa, ab, … */
function noteLetters(index: number): string {
  const last = String.fromCharCode(97 + (index % 26));
  return index < 26 ? last : noteLetters(Math.floor(index / 26) - 1) + last;
}
