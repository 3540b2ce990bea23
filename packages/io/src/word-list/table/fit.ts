import { isBlank } from "../sheet.ts";

type Cells = readonly string[];

/** Puts a row's cells in their proper columns. */
export type Fit = (cells: Cells) => Cells;

/** Leaves cells where they are. */
export const asWritten: Fit = (cells) => cells;

/**
 * Learns from a sample how to mend rows that were typed by hand, where a clue holds an unquoted
 * comma, or extra tabs line the clues up.
 */
export function learnFit(sample: readonly Cells[], separator: string, header?: Cells): Fit {
  if (separator === "\t")
    return isLinedUp(header ? [header, ...sample] : sample) ? withoutGaps : asWritten;
  const width = header?.length ?? usualWidth(sample, separator);
  return (padded) => {
    if (padded.length <= width) return padded;
    const cells = padded.slice(0, padded.findLastIndex((cell) => !isBlank(cell)) + 1);
    if (cells.length <= width) return cells;
    const joined = joinProse(cells, separator);
    if (joined.length >= width && !header) return joined;
    const best = joined.length >= width ? joined : cells;
    return [...best.slice(0, width - 1), best.slice(width - 1).join(separator)];
  };
}

function isLinedUp(rows: readonly Cells[]): boolean {
  return (
    rows.some((cells) => cells.length !== rows[0]!.length) &&
    rows.every((cells) => !isBlank(cells[0]) && cells.slice(1, -1).every(isBlank))
  );
}

function withoutGaps(cells: Cells): Cells {
  return cells.filter((cell, index) => index === 0 || !isBlank(cell));
}

/** Joins each cell that starts with a space to the one before: that comma was punctuation. */
function joinProse(cells: Cells, separator: string): Cells {
  const joined: string[] = [];
  for (const cell of cells) {
    if (joined.length > 0 && /^ +\S/.test(cell)) joined.push(`${joined.pop()}${separator}${cell}`);
    else joined.push(cell);
  }
  return joined;
}

/** How many columns a list with no header has: the fewest that a fair share of its rows show. */
function usualWidth(sample: readonly Cells[], separator: string): number {
  const wide = sample.filter((cells) => cells.length > 1);
  const widths = wide.map((cells) => joinProse(cells, separator).length);
  const least = (counts: number[]): number =>
    counts.sort((a, b) => a - b)[Math.floor(counts.length / 10)] ?? 2;
  const tight = widths.filter((width) => width > 1);
  if (tight.length > wide.length / 2) return least(tight);
  // Every separator has a space after it. Unless the rows are even, only the first one counts.
  const counts = wide.map((cells) => cells.length);
  const isEven = counts.filter((count) => count === counts[0]).length > 0.8 * counts.length;
  return isEven || wide.every(([first]) => /^\d+$/.test(first!)) ? least(counts) : 2;
}
