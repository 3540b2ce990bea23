import {
  type Cell,
  type Grid,
  type PathSearch,
  type TanglePuzzle,
  traceAnswers,
} from "@wordtangle/core";
import type { Area } from "./area.ts";
import { type Block, heightOf, indented, space, stack, textBlock } from "./block.ts";
import { type Booklet, QUIET, type Titled } from "./booklet.ts";
import { pathDiagram } from "./diagram.ts";

const GUTTER = 14;
const NOTE = { size: 7, grey: QUIET };
// A grid that is larger than WHOLE is shown only around each path, in a window of at least CROP.
const WHOLE = { columns: 11, rows: 11 };
const CROP = { columns: 6, rows: 5 };
const TILE = { least: 10, most: 30 };
// What the tallest diagram leaves free for its answer and its note.
const CAPTIONS = 120;
const LEGEND = "Each path starts at the black disc and follows the arrows.";
const GAVE_UP = "No path is drawn: the search for one gave up.";

/** One answer and its path. It takes up `span` of the page's columns. */
interface Card {
  readonly span: number;
  readonly heading: Block;
  readonly body: Block;
}

/** Adds a puzzle's key. Each answer has a diagram of its own, because paths share many tiles. */
export function addKey(booklet: Booklet, titled: Titled): void {
  const { puzzle } = titled;
  booklet.addTitle("Answer key", titled);
  booklet.add(space(8), textBlock(booklet.type.line(LEGEND, { size: 9.5 })));

  const paths = traceAnswers(puzzle).map(({ path }) => path);
  // The largest diagrams that fit on one page, or else those that take the least paper.
  const columns = isCropped(puzzle.grid) ? [5] : [3, 4, 5];
  const layouts = columns.map((count) => cardRows(booklet, puzzle, paths, count));
  const rows =
    layouts.find((layout) => heightOf(layout) <= booklet.room) ??
    layouts.reduce((best, layout) => (heightOf(layout) < heightOf(best) ? layout : best));
  for (const row of rows) booklet.add(row);
  booklet.close("Answer key", titled);
}

function isCropped(grid: Grid): boolean {
  return Math.max(grid.length, grid[0]!.length) > WHOLE.columns;
}

function cardRows(
  booklet: Booklet,
  { grid, rounds }: TanglePuzzle,
  paths: readonly PathSearch["path"][],
  columns: number,
): Block[] {
  const { type } = booklet;
  const cropped = isCropped(grid);
  const pitch = (booklet.width + GUTTER) / columns;
  const cards = rounds.map((round, index): Card => {
    const path = paths[index];
    const cells = path ?? [round];
    const area = around(grid, cells, cropped ? CROP : WHOLE);
    const span = Math.min(columns, Math.ceil((area.columns * TILE.least + GUTTER) / pitch));
    const across = span * pitch - GUTTER;
    const tile = Math.min(
      cropped ? (pitch - GUTTER) / CROP.columns : TILE.most,
      across / area.columns,
      (booklet.height - CAPTIONS) / area.rows,
    );
    const notes = [
      cropped && `From row ${round.row + 1}, column ${round.column + 1}`,
      !path && GAVE_UP,
    ].flatMap((note) => (note ? type.wrap(note, NOTE, across) : []));
    const diagram = pathDiagram(type, grid, area, cells, tile);
    return {
      span,
      heading: heading(booklet, `${index + 1}.\u00a0${round.answer}`, across),
      body: stack([space(2), diagram, space(2), ...notes.map((line) => textBlock(line))]),
    };
  });
  return inRows(cards, columns).map((row) => stack([space(8), rowBlock(row, pitch)]));
}

/** A number and an answer, made smaller before they are broken over lines. */
function heading({ type }: Booklet, text: string, width: number): Block {
  const line = type.line(text, { size: 10, bold: true }, width);
  const lines = line.size >= 6.5 ? [line] : type.wrap(text, { size: 8, bold: true }, width);
  return stack(lines.map((each) => textBlock(each)));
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
