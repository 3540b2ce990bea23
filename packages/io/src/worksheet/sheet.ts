import type { TanglePuzzle } from "@wordtangle/core";
import { type Block, heightOf, indented, level, space, textBlock } from "./block.ts";
import { boardBlocks, SMALLEST_TILE } from "./board.ts";
import type { Booklet, Titled } from "./booklet.ts";
import { blanks, blanksWidth, clueBlocks } from "./clues.ts";
import { pathDiagram } from "./diagram.ts";

const INSTRUCTION =
  "Start at the clue’s number. Step up, down, left or right. Use no tile twice in a word.";
const EXAMPLE = {
  grid: [
    ["S", "U"],
    ["E", "N"],
  ],
  area: { column: 0, row: 0, columns: 2, rows: 2 },
  path: [
    { column: 0, row: 0 },
    { column: 1, row: 0 },
    { column: 1, row: 1 },
  ],
  tile: 15,
};
// Tiles shrink to keep all the clues on the grid's page, but only so far.
const TILE = { withClues: { least: 23, most: 58 }, alone: { least: SMALLEST_TILE, most: 42 } };
const GAP = 12;

/** Adds a puzzle's worksheet: heading, name and date, instruction, grid and clues. */
export function addSheet(booklet: Booklet, titled: Titled): void {
  const { puzzle } = titled;
  booklet.addTitle("Worksheet", titled);
  booklet.add(nameAndDate(booklet));
  booklet.add(space(10), instruction(booklet));
  booklet.skip(GAP);

  const clues = clueBlocks(booklet, puzzle.rounds);
  const spare = booklet.room - GAP - heightOf(clues.flat());
  const board =
    boardWithin(booklet, puzzle, spare, TILE.withClues) ??
    boardWithin(booklet, puzzle, booklet.room, TILE.alone) ??
    boardBlocks(booklet, puzzle, SMALLEST_TILE);
  for (const block of board) booklet.add(block);
  booklet.skip(GAP);
  for (const blocks of clues) booklet.add(...blocks);
  booklet.close("Worksheet", titled);
}

/** The grid with the largest tiles that let it fit in `room`, if any in the range do. */
function boardWithin(
  booklet: Booklet,
  puzzle: TanglePuzzle,
  room: number,
  { least, most }: { least: number; most: number },
): Block[] | null {
  for (let tile = Math.min(most, Math.floor(room / puzzle.grid.length)); tile >= least; tile--) {
    const board = boardBlocks(booklet, puzzle, tile);
    if (heightOf(board) < room) return board;
  }
  return null;
}

function nameAndDate({ type, width }: Booklet): Block {
  const fields = [
    { label: "Name", from: 0, to: width * 0.66 },
    { label: "Date", from: width * 0.69, to: width },
  ];
  return {
    height: 30,
    draw(canvas, [x, y]) {
      for (const { label, from, to } of fields) {
        const line = type.line(label, { size: 9.5 });
        const start = from + line.width + 6;
        canvas.text(line, [x + from, y + 23]);
        canvas.rule([x + start, y + 27], to - start, 0, 0.5);
      }
    },
  };
}

function instruction({ type, width }: Booklet): Block {
  const { grid, area, path, tile } = EXAMPLE;
  const word = path.map(({ column, row }) => grid[row]![column]!);
  const wordLeft = width - blanksWidth(word.length);
  const diagramLeft = wordLeft - 16 - area.columns * tile;
  return level([
    textBlock(type.line(INSTRUCTION, { size: 9.5 }, diagramLeft - 12)),
    indented(pathDiagram(type, grid, area, path, tile), diagramLeft),
    textBlock(type.line("=", { size: 10 }, 9), wordLeft - 12),
    indented(blanks(type, word.length, word), wordLeft),
  ]);
}
