import { mayBeAnswer } from "../../answer.ts";
import { shareOf } from "../../collections.ts";
import { isLowerCase } from "../../language/writing.ts";
import { isWrapped } from "../../tables/lines.ts";
import { splitTyped, TYPED_SEPARATOR } from "../../tables/separators.ts";
import { isBlank, isParted, type Row, type Table } from "../../tables/table.ts";

type Cells = readonly string[];

/** What may part a word from its clue, on a line that lacks the separator of the lines around it. */
const STRAY_SEPARATORS = [
  TYPED_SEPARATOR,
  /\S( {2,}|\u3000| [|/~] |;|\.{3,}|…| means )(?=.*\S)/,
  /\S(,)(?!.* and |.*\.$| \S+ \S+ \S+ )/,
  /\S( -)(?=\p{L}{3}|\p{L}+ )|\S(-)(?=\S+ \S)/u,
];

/** Learns how to mend lines that were typed by hand: with another separator, or wrapped. */
export function learnLineRepair(
  sample: readonly Row[],
  table: Table,
): (rows: Iterable<Row>) => Iterable<Row> {
  if (!(table.isTyped || table.delimiter) || table.guesses?.separator === "none")
    return (rows) => rows;
  const isClued = shareOf(sample, isParted) >= 0.4;
  const isLower = shareOf(sample, (row) => isLowerCase(row.cells[0])) > 0.5;
  const withClue = (row: Row): Row => {
    const [text = "", ...more] = row.cells;
    if (!/[^\p{L} ]| {2}| means /u.test(text) || !more.every(isBlank) || row.heading) return row;
    const mayHaveStraySign =
      isClued && (isLowerCase(text) === isLower || !!row.marker) && !/[!?]|,$/.test(text);
    const cells = splitTyped(text, mayHaveStraySign ? STRAY_SEPARATORS : [TYPED_SEPARATOR]);
    return cells.length > 1 && !isBlank(cells[1]) && mayBeAnswer(cells[0]!)
      ? { ...row, cells }
      : row;
  };
  return function* (rows): Generator<Row, undefined> {
    let above: Row | undefined;
    for (const row of rows) {
      if (above && table.isTyped && continues(row, above)) {
        const more = row.text.trim();
        above = {
          ...above,
          text: `${above.text} ${more}`,
          cells: [above.cells[0]!, `${above.cells[1]} ${more}`],
        };
        continue;
      }
      if (above) yield above;
      above = withClue(row);
    }
    if (above) yield above;
  };
}

/** Whether a line is the rest of the clue above it. */
function continues(row: Row, above: Row): boolean {
  const isBareLine = row.cells.length === 1 && !row.marker && !row.afterGap;
  if (!isBareLine || above.cells.length !== 2 || above.text.length > 1_000) return false;
  if (isBlank(above.cells[1]) || /^\s*(?:e\.g|ex\b|\S+ -\p{L})/u.test(row.text)) return false;
  const isIndented = row.text.search(/\S/) > above.text.search(/\S/);
  const isUnlikeEntry = !!above.marker || !isLowerCase(above.text) || /^\d| .* |\.$/.test(row.text);
  return (
    (isIndented || isUnlikeEntry) && isWrapped(above.text, row.text, isIndented ? 0 : undefined)
  );
}

/**
 * Learns how to put cells in their proper columns, where a clue holds an unquoted comma, or extra
 * tabs line the clues up.
 */
export function learnCellRepair(
  rows: readonly Row[],
  separator: string | undefined,
  header: Cells | undefined,
): (cells: Cells) => Cells {
  const sample = rows.map(({ cells }) => cells);
  if (separator === "\t" && isLinedUp(header ? [header, ...sample] : sample))
    return (cells) => cells.filter((cell, index) => index === 0 || !isBlank(cell));
  if (!separator || separator === "\t") return (cells) => cells;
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
    rows
      .map((cells) => cells.slice(Number(/^\d+[.)]$/.test(cells[0] ?? ""))))
      .every((cells) => !isBlank(cells[0]) && cells.slice(1, -1).every(isBlank))
  );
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
