import { type Block, heightOf } from "./block.ts";
import { type Board, boardBlocks, SMALLEST_TILE } from "./board.ts";
import type { Booklet } from "./booklet.ts";
import { clueBlocks, type Density } from "./clues.ts";
import type { Frame, Word } from "./frame.ts";
import { BODY } from "./heading.ts";
import { wordBank } from "./word-bank.ts";

/** What goes under a worksheet's heading. */
interface GridTask extends Board {
  readonly words: readonly Word[];
  readonly wordBank: boolean;
  /** Anything that follows the clues. */
  readonly after: readonly Block[];
}

const USUAL: Density = { text: BODY, blank: 17, padding: 3.5 };
/** From the most generous to the closest. The first that fits the grid's page is used. */
const FITS: readonly { density: Density; leastTile: number; mostWords: number }[] = [
  { density: { text: 11, blank: 21, padding: 5 }, leastTile: 40, mostWords: 12 },
  { density: USUAL, leastTile: 23, mostWords: Number.POSITIVE_INFINITY },
  { density: { text: 9, blank: 15, padding: 2.5 }, leastTile: 22, mostWords: 20 },
  { density: { text: 8.5, blank: 15, padding: 2, ragged: true }, leastTile: 20, mostWords: 16 },
  { density: { text: 8, blank: 13, padding: 1.5, ragged: true }, leastTile: 17, mostWords: 12 },
  { density: { text: 7, blank: 12, padding: 0.75, ragged: true }, leastTile: 15, mostWords: 12 },
];
/** For young readers, these come before the others. */
const YOUNG_FITS: typeof FITS = [
  { density: { text: 16, blank: 34, padding: 5 }, leastTile: 44, mostWords: 6 },
  { density: { text: 14, blank: 28, padding: 3 }, leastTile: 34, mostWords: 8 },
];
const LARGEST_TILE = { withClues: 58, alone: 42 };
// Larger type is for short clues, as a young class has.
const LONGEST_LARGE_CLUE = 120;
const GAP = 12;

/** Adds the grid, any word bank, and the clues: on one page, if they can be read there. */
export function addGridTask(booklet: Booklet, task: GridTask): void {
  const { frame } = booklet;
  const { words } = task;
  const below = (density: Density): Block[][] => [
    ...(task.wordBank ? wordBank(frame, words, density.text) : []).map((box) => [box]),
    ...clueBlocks(frame, words, density, task.starts.length > 0),
    [...task.after],
  ];
  const add = (board: readonly Block[], rows: readonly Block[][]): void => {
    for (const block of board) booklet.add(block);
    booklet.skip(GAP);
    for (const blocks of rows) booklet.add(...blocks);
  };
  booklet.skip(GAP);

  const wordy = words.some(({ clue }) => clue.length > LONGEST_LARGE_CLUE);
  const fits = frame.young ? [...YOUNG_FITS, ...FITS] : FITS;
  for (const { density, leastTile, mostWords } of wordy ? FITS.slice(1) : fits) {
    if (words.length > mostWords) continue;
    const rows = below(density);
    const spare = booklet.room - GAP - heightOf(rows.flat());
    const board = boardWithin(frame, task, spare, leastTile, LARGEST_TILE.withClues);
    if (board) {
      add(board, rows);
      return;
    }
  }
  const alone = boardWithin(frame, task, booklet.room, SMALLEST_TILE, LARGEST_TILE.alone);
  add(alone ?? boardBlocks(frame, task, SMALLEST_TILE), below(USUAL));
}

/** The grid with the largest tiles that let it fit in `room`, if any in the range do. */
function boardWithin(
  frame: Frame,
  board: Board,
  room: number,
  least: number,
  most: number,
): Block[] | null {
  for (let tile = Math.min(most, Math.floor(room / board.grid.length)); tile >= least; tile--) {
    const blocks = boardBlocks(frame, board, tile);
    if (heightOf(blocks) < room) return blocks;
  }
  return null;
}
