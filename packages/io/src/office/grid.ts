import type { Block } from "../word-list/tables/blocks.ts";

/** A sheet of a workbook. Its hidden rows are left out, and its hidden columns are empty. */
export interface Grid {
  readonly name: string;
  readonly hidden: boolean;
  readonly rows: Block[];
  /** The rows as they stand, with all that is hidden. */
  readonly allRows: Block[];
  /** Only rows and columns that have something in them are counted. */
  readonly hiddenRows: number;
  readonly hiddenColumns: ReadonlySet<number>;
}

/** A cell such as #N/A is neither an answer nor a clue. */
const CELL_ERROR = /^(?:#[A-Z/0]{3,5}[!?]?|Err:\d+)$/;

/** Takes out of a sheet what its author hid, and counts it. */
export function withoutHidden(
  sheet: Pick<Grid, "name" | "hidden" | "rows">,
  isHidden: Record<"line" | "column", (at: number) => unknown>,
): Grid {
  const hiddenColumns = new Set<number>();
  const shown = sheet.rows.filter(({ line }) => !isHidden.line(line));
  const rows = shown.flatMap((row) => {
    const cells = row.cells.map((cell, column) => {
      if (cell === "" || CELL_ERROR.test(cell)) return "";
      if (isHidden.column(column)) hiddenColumns.add(column);
      return hiddenColumns.has(column) ? "" : cell;
    });
    cells.length = cells.findLastIndex(Boolean) + 1;
    return cells.length > 0 ? [{ ...row, cells }] : [];
  });
  const hiddenRows = sheet.rows.length - shown.length;
  return { ...sheet, rows, allRows: sheet.rows, hiddenRows, hiddenColumns };
}
