/** What a spreadsheet may have put between a line's cells. */
export const SEPARATORS: readonly string[] = [",", ";", "\t"];

// The opening spaces are bounded, or a line split at spaces would be scanned once for each.
const QUOTED_CELL = / {0,99}"([^"]*(?:""[^"]*)*)" */y;

/**
 * Splits a line into cells, without the empty ones at either end. This is looser than CSV on
 * purpose: quotes count only around a whole cell, so `"Hi" in Hawaii` stays as it was typed.
 */
export function splitCells(line: string, separator: string): string[] {
  const cells: string[] = [];
  for (let from = 0; from <= line.length; ) {
    QUOTED_CELL.lastIndex = from;
    const quoted = QUOTED_CELL.exec(line);
    let to = from + (quoted?.[0].length ?? 0);
    if (quoted && (to === line.length || line[to] === separator)) {
      cells.push(quoted[1]!.replaceAll('""', '"'));
    } else {
      to = line.indexOf(separator, from);
      if (to < 0) to = line.length;
      cells.push(line.slice(from, to));
    }
    from = to + 1;
  }
  const filled = (cell: string): boolean => cell.trim() !== "";
  return cells.slice(Math.max(0, cells.findIndex(filled)), cells.findLastIndex(filled) + 1);
}

/** The whole number in a cell, which a spreadsheet may have written as `4.0`; otherwise `null`. */
export function integerIn(cell: string | undefined): number | null {
  const digits = /^([+-]?\d{1,15})(?:[.,]0+)?$/.exec(cell?.trim() ?? "")?.[1];
  return digits === undefined ? null : Number(digits) || 0;
}
