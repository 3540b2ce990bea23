import type { Cell, Grid } from "@wordtangle/core";
import type { Area } from "./area.ts";
import { type Block, heightOf, indented, paragraph, space, stack } from "./block.ts";
import { pathDiagram } from "./diagram.ts";
import { type Frame, QUIET } from "./frame.ts";
import { instruction } from "./heading.ts";
import type { Line } from "./typesetter.ts";

/** What a key shows of one answer. */
interface KeyEntry {
  readonly heading: string;
  readonly start: Cell;
  /** Absent when the search for it gave up. */
  readonly path: readonly Cell[] | null | undefined;
  /** A few words under the diagram. */
  readonly caption?: string;
}

const GUTTER = 14;
const CAPTION = { size: 9 };
const NOTE = { size: 7, grey: QUIET };
// A grid that is larger than WHOLE is shown only around each path, in a window of at least CROP.
const WHOLE = { columns: 11, rows: 11 };
const CROP = { columns: 6, rows: 5 };
const TILE = { least: 10, most: 30 };
// What the tallest diagram leaves free for its answer and its note.
const CAPTIONS = 120;

/** One answer and its path. It takes up `span` of the page's columns. */
interface Card {
  readonly span: number;
  readonly heading: Block;
  readonly body: Block;
}

/**
 * A legend, then rows of diagrams: one for each answer, because paths share many tiles. They are
 * the largest that fit in `room`, or else those that take the least paper.
 */
export function keyBlocks(
  frame: Frame,
  grid: Grid,
  entries: readonly KeyEntry[],
  room: number,
): Block[] {
  const legend = stack([space(8), instruction(frame, frame.locale.say("keyLegend"))]);
  const columns = isCropped(grid) ? [5] : [3, 4, 5];
  const layouts = columns.map((count) => [legend, ...cardRows(frame, grid, entries, count)]);
  return (
    layouts.find((layout) => heightOf(layout) <= room) ??
    layouts.reduce((best, layout) => (heightOf(layout) < heightOf(best) ? layout : best))
  );
}

function isCropped(grid: Grid): boolean {
  return Math.max(grid.length, grid[0]!.length) > WHOLE.columns;
}

function cardRows(
  frame: Frame,
  grid: Grid,
  entries: readonly KeyEntry[],
  columns: number,
): Block[] {
  const { type, locale } = frame;
  const cropped = isCropped(grid);
  const pitch = (frame.width + GUTTER) / columns;
  const cards = entries.map(({ heading, start, path, caption }): Card => {
    const cells = path ?? [start];
    const area = around(grid, cells, cropped ? CROP : WHOLE);
    const span = Math.min(columns, Math.ceil((area.columns * TILE.least + GUTTER) / pitch));
    const across = span * pitch - GUTTER;
    const captionLines = caption ? type.fit(caption, CAPTION, across, 7, 7) : [];
    const tile = Math.min(
      cropped ? (pitch - GUTTER) / CROP.columns : TILE.most,
      across / area.columns,
      (frame.height - CAPTIONS - heightOf(paragraph(captionLines, across))) / area.rows,
    );
    const notes = [
      cropped && locale.say("pathStart", { row: start.row + 1, column: start.column + 1 }),
      !path && locale.say("noPath"),
    ].flatMap((note) => (note ? type.wrap(note, NOTE, across) : []));
    // Right-to-left words end at the diagram's edge, unless they are wider than it.
    const column = (lines: readonly Line[]): Block[] =>
      paragraph(lines, Math.max(area.columns * tile, ...lines.map(({ width }) => width)));
    const diagram = pathDiagram(frame, grid, area, cells, tile);
    return {
      span,
      heading: stack(column(type.fit(heading, { size: 10, bold: true }, across, 6.5, 8))),
      body: stack([space(2), diagram, space(2), ...column([...captionLines, ...notes])]),
    };
  });
  return inRows(cards, columns).map((row) => stack([space(8), rowBlock(row, pitch)]));
}

/** The cells' bounding box, grown about its middle to the size given, within the grid. */
function around(grid: Grid, cells: readonly Cell[], size: typeof CROP): Area {
  const span = (axis: keyof Cell, side: number, limit: number): [start: number, length: number] => {
    const places = cells.map((cell) => cell[axis]);
    const least = Math.min(...places);
    const needed = Math.max(...places) - least + 1;
    const length = Math.min(limit, Math.max(side, needed));
    const start = least - Math.floor((length - needed) / 2);
    return [Math.max(0, Math.min(start, limit - length)), length];
  };
  const [column, columns] = span("column", size.columns, grid[0]!.length);
  const [row, rows] = span("row", size.rows, grid.length);
  return { column, row, columns, rows };
}

function inRows(cards: readonly Card[], columns: number): Card[][] {
  const rows: Card[][] = [];
  let free = 0;
  for (const card of cards) {
    if (card.span > free) {
      rows.push([]);
      free = columns;
    }
    rows.at(-1)!.push(card);
    free -= card.span;
  }
  return rows;
}

/** Cards side by side, with the tops of their diagrams level. */
function rowBlock(cards: readonly Card[], pitch: number): Block {
  const headings = Math.max(...cards.map((card) => card.heading.height));
  let column = 0;
  const blocks = cards.map(({ span, heading, body }) => {
    column += span;
    return indented(
      stack([space(headings - heading.height), heading, body]),
      (column - span) * pitch,
    );
  });
  return {
    height: Math.max(...blocks.map((block) => block.height)),
    draw(canvas, at) {
      for (const block of blocks) block.draw(canvas, at);
    },
  };
}
