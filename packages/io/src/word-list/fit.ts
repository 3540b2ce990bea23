import { isBlank, type Row } from "./rows.ts";

/** Puts a row's cells in their proper columns. */
export type Fit = (cells: readonly string[]) => readonly string[];

/**
 * Learns from a sample how to mend rows that were typed by hand, where a clue holds an unquoted
 * comma, or extra tabs line the clues up.
 */
export function learnFit(rows: readonly Row[], separator: string, header?: readonly string[]): Fit {
  const sample = rows.map((row) => row.cells);
  if (separator === "\t") {
    const isAligned =
      new Set(sample.map((cells) => cells.length)).size > 1 &&
      sample.every((cells) => !isBlank(cells[0]) && cells.slice(1, -1).every(isBlank));
    return isAligned && (header?.filter((name) => !isBlank(name)).length ?? 2) === 2
      ? (cells) => cells.filter((cell, index) => index === 0 || !isBlank(cell))
      : (cells) => cells;
  }
  const joinProse = (cells: readonly string[]): readonly string[] => {
    const joined: string[] = [];
    for (const cell of cells) {
      if (joined.length > 0 && /^ +\S/.test(cell))
        joined.push(`${joined.pop()}${separator}${cell}`);
      else joined.push(cell);
    }
    return joined;
  };
  const width =
    header?.length ??
    usualWidth(
      sample.map((cells) => {
        const { length } = joinProse(cells);
        return length > 1 ? length : cells.length;
      }),
    );
  return (cells) => {
    if (cells.length <= width) return cells;
    const joined = joinProse(cells);
    const best = joined.length >= width ? joined : cells;
    if (!header && best === joined) return best;
    const last = best.findLastIndex((cell) => !isBlank(cell));
    return [...best.slice(0, width - 1), best.slice(width - 1, last + 1).join(separator)];
  };
}

/** The fewest cells, past one, that a fair share of the rows have. */
function usualWidth(widths: readonly number[]): number {
  const wide = widths.filter((width) => width > 1).sort((a, b) => a - b);
  return wide[Math.floor(wide.length / 10)] ?? 2;
}
