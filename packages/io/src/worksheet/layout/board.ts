import type { Cell, Grid } from "@wordtangle/core";
import type { Paint, Point } from "../page.ts";
import { type Area, cellsOf } from "./area.ts";
import { type Block, directed, space, textBlock } from "./block.ts";
import type { Canvas } from "./canvas.ts";
import { drawLetter, type Frame, QUIET } from "./frame.ts";
import type { Line } from "./typesetter.ts";

/** A grid, with an empty string where there is no tile, and the cells to number in order. */
export interface Board {
  readonly grid: Grid;
  readonly starts: readonly Cell[];
}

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
 * if they can be. It is never mirrored.
 */
export function boardBlocks(frame: Frame, { grid, starts }: Board, wanted: number): Block[] {
  const { type, width } = frame;
  const whole = { column: 0, row: 0, columns: grid[0]!.length, rows: grid.length };
  const fitting = Math.min(wanted, width / whole.columns);
  const tile = Math.max(SMALLEST_TILE, fitting);
  const parts = cut(whole, width / tile, (frame.height - CAPTION) / tile);
  const { byCell, notes } = labelStarts(frame, starts, tile);
  const blocks = parts.map((area, index): Block => {
    const caption = parts.length > 1 ? captionFor(frame, area, index, parts.length) : "";
    const above = caption ? CAPTION : 0;
    const part: Block = {
      height: above + area.rows * tile,
      draw(canvas, [x, y]) {
        const left = x + (width - area.columns * tile) / 2;
        if (caption) canvas.text(type.line(caption, { size: 8, grey: QUIET }), [left, y + 9]);
        for (const cell of cellsOf(area)) {
          const letter = grid[cell.row]![cell.column]!;
          const across = left + (cell.column - area.column) * tile;
          const down = y + above + (cell.row - area.row) * tile;
          if (letter)
            drawTile(frame, canvas, [across, down], tile, letter, byCell.get(keyOf(cell)));
        }
      },
    };
    return directed(part, width, "ltr");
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

function captionFor({ locale }: Frame, area: Area, index: number, total: number): string {
  const { column, row, columns, rows } = area;
  const edges = { top: row + 1, bottom: row + rows, left: column + 1, right: column + columns };
  return locale.say("gridPart", { number: index + 1, total, ...edges });
}

function drawTile(
  frame: Frame,
  canvas: Canvas,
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
  const style = { size: tile * 0.42, bold: labels.length > 0, most: tile * 0.75 };
  drawLetter(frame, canvas, letter, [x + tile / 2, middle], style);
  for (const [index, label] of labels.entries()) {
    const inset = tile * 0.1 + numberSize(tile) * 0.365;
    canvas.text(label, [x + tile * 0.12, index === 0 ? y + inset : y + tile - inset]);
  }
}

const numberSize = (tile: number): number => Math.max(4.6, Math.min(8.5, tile * 0.21));

/** Numbers go along a tile's top, then its bottom. If they still do not fit, a note lists them. */
function labelStarts({ type, locale, width }: Frame, cells: readonly Cell[], tile: number): Labels {
  const starts = new Map<string, number[]>();
  const inReadingOrder = [...cells.entries()].sort(
    ([, a], [, b]) => a.row - b.row || a.column - b.column,
  );
  for (const [index, cell] of inReadingOrder) {
    starts.set(keyOf(cell), [...(starts.get(keyOf(cell)) ?? []), index + 1]);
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
    if (lines) continue;
    const note = locale.sayCounted("tileStarts", { mark, clues: "\n", count: numbers.length });
    // A line may break within the list, but not between the tile's mark and its first number.
    notes.push(note.replaceAll(" ", "\u00a0").replace("\n", list));
  }
  const lines = notes.length > 0 ? type.wrap(notes.join(" "), { size: 9 }, width) : [];
  return { byCell, notes: lines.map((line) => textBlock(line, (width - line.width) / 2)) };
}

/** a, b, … z, aa, ab, … */
function noteLetters(index: number): string {
  const last = String.fromCharCode(97 + (index % 26));
  return index < 26 ? last : noteLetters(Math.floor(index / 26) - 1) + last;
}
