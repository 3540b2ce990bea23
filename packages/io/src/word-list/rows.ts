import { CsvReader } from "./csv.ts";
import type { Layout, TypedLayout } from "./layout.ts";
import { isComment, isRule, type Line, ROW_CHARACTERS, unquoted } from "./lines.ts";
import { htmlToText, markdownToText, withoutSounds } from "./markup.ts";
import { splitTyped, withoutMarker } from "./typed.ts";

/** A row of a list that has something in it. */
export interface Row {
  /** The line on which it starts, from 1. */
  readonly line: number;
  /** That line, as it was written. */
  readonly text: string;
  /** Untrimmed, and without markup. */
  readonly cells: readonly string[];
  /** Why the row cannot be an entry. */
  readonly fault?: string;
  /** Whether a bullet or a number stood before it. */
  readonly marked?: boolean;
  /** Whether a line is drawn below it. */
  underlined?: boolean;
}

type Cells = Pick<Row, "cells" | "fault" | "marked">;

// "#hashtag,clue" is a comment that may have been meant as an entry.
const HASHTAG = /^#\p{L}+(?:[,;\t|]\p{L}| [-–] )/u;

/** The rows in these lines of a text, one at a time, without comments, rules and empty rows. */
export function* rowsOf(
  text: string,
  lines: Iterable<Line>,
  layout: Layout,
  html: boolean,
): Generator<Row, undefined> {
  const csv = layout.kind === "table" ? new CsvReader(text, layout.separator) : null;
  let previous: Row | undefined;
  let readTo = 0;
  for (const line of lines) {
    if (line.end <= readTo) continue;
    let found: Cells;
    if (isComment(line.text)) {
      if (!HASHTAG.test(line.text.slice(0, 100))) continue;
      found = { cells: [], fault: 'A line that starts with "#" is a comment.' };
    } else if (line.text.length > ROW_CHARACTERS) {
      const limit = ROW_CHARACTERS.toLocaleString("en");
      found = { cells: [], fault: `The row is longer than the limit of ${limit} characters.` };
    } else if (isRule(line.text)) {
      if (previous?.line === line.number - 1) previous.underlined = true;
      continue;
    } else if (layout.kind === "typed") {
      found = typedCells(line.text, layout);
    } else {
      const record = csv?.read(line) ?? { cells: markdownCells(line.text), end: line.end };
      readTo = record.end;
      if (record.cells.every(isBlank)) continue;
      found = unmarked(record.cells);
    }
    const cells = found.cells.map((cell) => withoutSounds(html ? htmlToText(cell) : cell));
    previous = {
      line: line.number,
      text: line.text,
      cells,
      fault: found.fault,
      marked: found.marked,
    };
    yield previous;
  }
}

/** Whether a cell shows nothing. */
export function isBlank(cell: string | undefined): boolean {
  return cell === undefined || cell.trim() === "";
}

function typedCells(line: string, { separators, weakMarkers, sections }: TypedLayout): Cells {
  const whole = unquoted(line.trim());
  const bare = withoutMarker(whole, weakMarkers);
  const marked = bare !== whole;
  const plain = /^(?:\*\*|__|`)/.test(bare) ? markdownToText(bare) : bare;
  const cells = splitTyped(plain, separators).map((cell) => unquoted(cell.trim()));
  const isSection = sections && !marked && plain.endsWith(":") && isBlank(cells[1]);
  return { cells, marked, fault: isSection ? "The line reads as a heading." : undefined };
}

function markdownCells(line: string): string[] {
  return line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) => markdownToText(cell.replaceAll("\\|", "|")));
}

/** A number that has a cell to itself stays, so that columns count as the author sees them. */
function unmarked(cells: string[]): Cells {
  const bare = withoutMarker(cells[0]!, false);
  const marked = bare !== "" && bare !== cells[0]!.trim();
  return { cells: marked ? cells.with(0, bare) : cells, marked };
}
