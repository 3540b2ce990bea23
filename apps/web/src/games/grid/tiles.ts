import type { Cell } from "@wordtangle/core";

/** The element of a tile, if the grid has one there. */
export function tileAt(table: HTMLTableElement | null, cell: Cell): HTMLElement | undefined {
  return table?.rows[cell.row]?.cells[cell.column];
}

/** Puts the focus on the tile that Tab would reach. */
export function focusGrid(table: HTMLTableElement | null): void {
  table?.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
}

/** The cell of the tile that an event happened on. */
export function cellOf({ target }: Pick<Event, "target">): Cell | null {
  const tile = target instanceof Element && target.closest<HTMLElement>(".tile");
  return tile ? { column: Number(tile.dataset.column), row: Number(tile.dataset.row) } : null;
}

/** The custom properties by which CSS lays something over a cell. */
export function placedAt({ column, row }: Cell): Record<string, number> {
  return { "--column": column, "--row": row };
}
