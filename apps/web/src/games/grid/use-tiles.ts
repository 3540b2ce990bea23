import { type Cell, DIRECTIONS, type Grid, stepFrom } from "@wordtangle/core";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../ui/words.ts";
import { tileAt } from "./tiles.ts";

/** What is special about a tile: its classes, and the same as a sentence. */
export type Mark = readonly [cell: Cell, classes: string, words?: string];

interface TileContents {
  readonly grid: Grid;
  /** Of two marks on one cell, the later counts. */
  readonly marks: readonly Mark[];
  /** What a screen reader is told of a cell with no letter. */
  readonly blank?: string;
  /** Only the path's last tile tells its place and neighbours. */
  readonly terse?: boolean;
}

/**
 * Writes letters, marks and descriptions into a table's cells, touching only those that changed.
 * `tableKey` changes when the cells are new. Gives what to call when the focus leaves a tile.
 */
export function useTiles(
  table: RefObject<HTMLTableElement | null>,
  tableKey: string,
  { grid, marks, blank = "", terse }: TileContents,
): (cell: Cell | null) => void {
  const shown = useMemo(
    () => ({ grid: [] as Grid, marks: new Map<number, Mark>(), undescribed: [] as Cell[] }),
    [tableKey],
  );
  const indexOf = ({ column, row }: Cell): number => row * grid[0]!.length + column;

  // A screen reader says a cell's text in place of its label, but adds its description.
  const describe = (cell: Cell | null): void => {
    const tile = cell && tileAt(table.current, cell);
    // It also reads out any change to the focused tile, which it has only just described.
    if (!tile || tile === document.activeElement) return;
    const words = shown.marks.get(indexOf(cell))?.[2] ?? (tile.textContent ? "" : blank);
    const place = terse && !tile.matches(".last") ? "" : describePlace(shown.grid, cell);
    tile.setAttribute("aria-description", `${words} ${place}`.trim());
  };
  const describeChanged = (): void => {
    for (const cell of shown.undescribed.splice(0)) describe(cell);
  };

  const writeMarks = (): void => {
    const before = shown.marks;
    shown.marks = new Map(marks.map((mark) => [indexOf(mark[0]), mark]));
    for (const [index, [cell]] of new Map([...before, ...shown.marks])) {
      const [, classes = "", words] = shown.marks.get(index) ?? [];
      const [, oldClasses, oldWords] = before.get(index) ?? [];
      if (classes === oldClasses && words === oldWords) continue;
      const tile = tileAt(table.current, cell)!;
      tile.className = `tile ${classes}`;
      tile.setAttribute("aria-selected", `${tile.classList.contains("on")}`);
      shown.undescribed.push(cell);
    }
  };
  const writeLetters = (): void => {
    const before = shown.grid;
    shown.grid = grid;
    grid.forEach((letters, row) => {
      letters.forEach((letter, column) => {
        if (letter === before[row]?.[column]) return;
        const cell = { column, row };
        tileAt(table.current, cell)!.textContent = letter;
        shown.undescribed.push(cell);
        // A description names the tile's neighbours.
        if (before[row]) shown.undescribed.push(...DIRECTIONS.map((way) => stepFrom(cell, way)));
      });
    });
  };

  useLayoutEffect(() => {
    writeMarks();
    if (grid !== shown.grid) writeLetters();
  });
  // Descriptions wait for the paint, except in a new table, where the focus is about to arrive.
  useLayoutEffect(describeChanged, [tableKey]);
  useEffect(describeChanged);
  return describe;
}

/** Where a tile is and what lies next to it, for a screen reader. */
export function describePlace(grid: Grid, cell: Cell): string {
  const neighbours = DIRECTIONS.flatMap((direction) => {
    const { column, row } = stepFrom(cell, direction);
    const letter = grid[row]?.[column];
    if (!letter) return [];
    if (direction === "north") return t("north {letter}", { letter });
    if (direction === "east") return t("east {letter}", { letter });
    return direction === "south" ? t("south {letter}", { letter }) : t("west {letter}", { letter });
  });
  return t("Row {row}, column {column}. Neighbours: {neighbours}", {
    row: cell.row + 1,
    column: cell.column + 1,
    neighbours: neighbours.join(", ") || 0,
  });
}
