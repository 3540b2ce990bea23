import {
  type Cell,
  type Direction,
  directionBetween,
  EMPTY_CELL,
  type Grid,
  sameCell,
} from "@wordtangle/core";
import { paint } from "./paint.ts";
import { clipped, padded, widthOf, windowStart } from "./text.ts";

const ARROWS: Record<Direction, string> = { north: "↑", south: "↓", east: "→", west: "←" };

/** What to show on a grid. */
export interface Markings {
  readonly path: readonly Cell[];
  /** Earlier paths, which stay as thin lines. */
  readonly faint?: readonly (readonly Cell[])[];
  /** Tiles that a question or a hint points at. */
  readonly pointed?: readonly Cell[];
  /** The tiles stand apart, with no board behind them, and the path is a ribbon between them. */
  readonly loose?: boolean;
  /** The board is dark but for these tiles. Any other with a letter is dim, between dots: `.A.`. */
  readonly lit?: readonly Cell[];
  /** Draws a tile in place of the usual way, if it returns anything. */
  face?(cell: Cell, letter: string): string | undefined;
  /** The cell to keep in view when the grid does not fit. */
  readonly focus?: Cell;
}

/** The columns and lines that a drawing may take. */
export interface Room {
  readonly columns: number;
  readonly rows: number;
}

const { tile, lit: gold, dark } = paint;
const LOOKS = {
  board: { ground: tile, link: paint.link, thin: paint.faint, onPath: gold, free: tile },
  loose: { ground: String, link: gold, thin: paint.dim, onPath: gold, free: tile },
  dark: { ground: dark, link: paint.spark, thin: dark, onPath: paint.flame, free: paint.glow },
};

const UNBOUNDED: Room = { columns: Number.POSITIVE_INFINITY, rows: Number.POSITIVE_INFINITY };

/**
 * Draws a grid with a path: `(A)` is on it, `[A]` is its end, `<A>` is pointed at, and arrows show
 * the way. Without room for lines between the rows, each arrow follows its tile. Without room for
 * every tile, the part around the focus is drawn, above a line that says which part it is.
 */
export function drawGrid(grid: Grid, markings: Markings, room: Room = UNBOUNDED): string[] {
  const { path, pointed = [], faint = [], loose, lit } = markings;
  const { ground, link, thin, onPath, free } = loose ? LOOKS.loose : lit ? LOOKS.dark : LOOKS.board;
  const [width, height] = [grid[0]!.length, grid.length];
  const letterWidth = Math.max(...Array.from(new Set(grid.flat()), widthOf));
  const columns = Math.max(1, Math.min(width, Math.floor((room.columns - 1) / (letterWidth + 3))));
  const whole = columns === width && height <= room.rows;
  const rows = whole ? height : Math.max(1, Math.min(height, room.rows - 1));
  const spaced = rows === height && 2 * height - Number(whole) <= room.rows;
  const focus = markings.focus ?? path.at(-1) ?? { column: 0, row: 0 };
  const left = windowStart(focus.column, columns, width);
  const top = windowStart(focus.row, rows, height);

  const indexOf = ({ column, row }: Cell): number => row * (width + 1) + column;
  const order = new Map(path.map((cell, at) => [indexOf(cell), at]));
  const shining = new Set(lit?.map(indexOf));
  const exitOf = (column: number, row: number): Direction | null => {
    const at = order.get(indexOf({ column, row })) ?? path.length;
    return at + 1 < path.length ? directionBetween(path[at]!, path[at + 1]!) : null;
  };
  // A link is named by its midpoint, doubled, so it has one name from either end.
  const linkOf = (a: Cell, b: Cell): string => `${a.column + b.column} ${a.row + b.row}`;
  const links = new Set(faint.flatMap((old) => old.slice(1).map((to, at) => linkOf(old[at]!, to))));
  const tileAt = (column: number, row: number): string => {
    const letter = padded(grid[row]![column]!, letterWidth);
    const face = markings.face?.({ column, row }, letter);
    if (face !== undefined) return padded(face, letterWidth + 2);
    if (loose && grid[row]![column] === EMPTY_CELL) return padded("", letterWidth + 2);
    const at = order.get(indexOf({ column, row }));
    if (at !== undefined) return onPath(at === path.length - 1 ? `[${letter}]` : `(${letter})`);
    const isPointed = pointed.some((cell) => sameCell(cell, { column, row }));
    if (isPointed) return (lit ? paint.glow : paint.link)(`<${letter}>`);
    if (!lit || shining.has(indexOf({ column, row }))) return free(` ${letter} `);
    return grid[row]![column]
      ? paint.dusk(`.${letter}.`)
      : paint.dark(` ${padded("·", letterWidth)} `);
  };
  const after = (column: number, row: number): string => {
    const exit = exitOf(column, row);
    if (exit === "east" || (exit && !spaced)) return link(ARROWS[exit]);
    if (spaced && exitOf(column + 1, row) === "west") return link(ARROWS.west);
    return thin(links.has(linkOf({ column, row }, { column: column + 1, row })) ? "─" : " ");
  };
  const below = (column: number, row: number): string => {
    const gap = (mark: string): string => ground(" ") + mark + ground(" ".repeat(letterWidth + 1));
    if (exitOf(column, row) === "south") return gap(link(ARROWS.south));
    if (exitOf(column, row + 1) === "north") return gap(link(ARROWS.north));
    return gap(thin(links.has(linkOf({ column, row }, { column, row: row + 1 })) ? "│" : " "));
  };

  const shown = Array.from({ length: columns }, (_, at) => left + at);
  const lines: string[] = [];
  for (let row = top; row < top + rows; row++) {
    const tiles = shown.map((column) => tileAt(column, row) + after(column, row));
    lines.push(ground(" ") + tiles.join(""));
    if (!spaced || row === height - 1) continue;
    lines.push(ground(" ") + shown.map((column) => below(column, row)).join(""));
  }
  if (whole) return lines;
  const across = columns < width ? `columns ${left}-${left + columns - 1} ` : "";
  const down = rows < height ? `rows ${top}-${top + rows - 1} ` : "";
  const keys = loose ? "" : `· Shift+arrows${room.columns >= 50 ? " for more" : ""}`;
  return [...lines, paint.dim(clipped(across + down + keys, room.columns))];
}
