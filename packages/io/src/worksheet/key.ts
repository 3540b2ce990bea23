import { type Cell, type Grid, traceAnswers } from "@wordtangle/core";
import type { Area } from "./area.ts";
import { type Block, indented, space, stack, textBlock } from "./block.ts";
import { type Booklet, QUIET, type Titled } from "./booklet.ts";
import { pathDiagram } from "./diagram.ts";

const GUTTER = 14;
const NOTE = { size: 7, grey: QUIET };
// A grid with a longer side than this is shown only around each path.
const LONGEST_WHOLE_SIDE = 10;
const CROP_SIDE = 6;
const TILE = { largest: 26, smallest: 11 };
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
  const { type, width } = booklet;
  const { grid, rounds } = titled.puzzle;
  booklet.addTitle("Answer key", titled);
  booklet.add(space(8), textBlock(type.line(LEGEND, { size: 9.5 })));

  const cropped = Math.max(grid.length, grid[0]!.length) > LONGEST_WHOLE_SIDE;
  const columns = cropped ? 5 : rounds.length > 6 ? 4 : 3;
  const pitch = (width + GUTTER) / columns;
  const cards = traceAnswers(titled.puzzle).map(({ path }, index): Card => {
    const round = rounds[index]!;
    const cells = path ?? [round];
    const area = around(grid, cells, cropped ? CROP_SIDE : LONGEST_WHOLE_SIDE);
    const span = Math.min(columns, Math.ceil((area.columns * TILE.smallest + GUTTER) / pitch));
    const across = span * pitch - GUTTER;
    const tile = Math.min(
      cropped ? (pitch - GUTTER) / CROP_SIDE : TILE.largest,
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
  for (const row of inRows(cards, columns)) {
    booklet.skip(10);
    booklet.add(rowBlock(row, pitch));
  }
  booklet.close("Answer key", titled);
}

/** A number and an answer, made smaller before they are broken over lines. */
function heading({ type }: Booklet, text: string, width: number): Block {
  const line = type.line(text, { size: 10, bold: true }, width);
  const lines = line.size >= 6.5 ? [line] : type.wrap(text, { size: 8, bold: true }, width);
  return stack(lines.map((each) => textBlock(each)));
}

/** The cells' bounding box, grown about its middle to `side` tiles each way, within the grid. */
function around(grid: Grid, cells: readonly Cell[], side: number): Area {
  const span = (axis: keyof Cell, limit: number): [start: number, length: number] => {
    const places = cells.map((cell) => cell[axis]);
    const least = Math.min(...places);
    const needed = Math.max(...places) - least + 1;
    const length = Math.min(limit, Math.max(side, needed));
    const start = least - Math.floor((length - needed) / 2);
    return [Math.max(0, Math.min(start, limit - length)), length];
  };
  const [column, columns] = span("column", grid[0]!.length);
  const [row, rows] = span("row", grid.length);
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
