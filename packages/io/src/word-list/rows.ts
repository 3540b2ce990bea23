import Papa from "papaparse";
import type { Layout } from "./layout.ts";
import { isComment, isRule, type Line, linesOf, ROW_CHARACTERS, unquoted } from "./lines.ts";
import { htmlToText, markdownToText, withoutSounds } from "./markup.ts";
import { splitTyped, withoutMarker } from "./typed.ts";

/** A row of a list that has something in it. */
export interface Row {
  /** The line on which it starts, from 1. */
  readonly line: number;
  /** The row as it was written. */
  readonly text: string;
  /** Untrimmed, and without markup. None when the row cannot be read, and `fault` says why. */
  readonly cells: readonly string[];
  readonly fault?: string;
  /** Whether a bullet or a number stood before it. */
  readonly marked?: boolean;
  /** Whether a line is drawn below it. */
  underlined?: boolean;
}

const TOO_LONG = `The row is longer than the limit of ${ROW_CHARACTERS.toLocaleString("en")} characters.`;

/** The rows of a list, one at a time, without comments, rules and empty rows. */
export function* rowsOf(text: string, layout: Layout, html: boolean): Generator<Row, undefined> {
  const csv = layout.kind === "table" ? new CsvReader(text, layout.separator) : null;
  let previous: Row | undefined;
  let readTo = 0;
  for (const line of linesOf(text)) {
    if (line.end <= readTo) continue;
    if (isRule(line.text)) {
      if (previous?.line === line.number - 1) previous.underlined = true;
      continue;
    }
    const start = { line: line.number, text: line.text };
    if (isComment(line.text)) {
      // "#hashtag,clue" may have been meant as an entry.
      if (/^#\p{L}+(?:[,;\t|]\S| [-–] )/u.test(line.text)) {
        yield { ...start, cells: [], fault: 'A line that starts with "#" is a comment.' };
      }
      continue;
    }
    if (line.text.length > ROW_CHARACTERS) {
      yield { ...start, cells: [], fault: TOO_LONG };
      continue;
    }
    let cells: string[];
    let marked = false;
    if (layout.kind === "typed") {
      const whole = unquoted(line.text.trim());
      const bare = withoutMarker(whole, layout.weakMarkers);
      marked = bare !== whole;
      cells = splitTyped(html ? htmlToText(bare) : bare, layout.separators).map((cell) =>
        unquoted(cell.trim()),
      );
      if (cells.every(isBlank)) cells = [whole];
    } else if (csv) {
      ({ cells, end: readTo } = csv.read(line));
      if (cells.every(isBlank)) continue;
      const bare = withoutMarker(cells[0]!, false);
      marked = bare !== "" && bare !== cells[0]!.trim();
      if (marked) cells[0] = bare;
      if (html) cells = cells.map(htmlToText);
    } else {
      cells = markdownCells(line.text);
      if (cells.every(isBlank)) continue;
    }
    previous = { line: line.number, text: line.text, cells: cells.map(withoutSounds), marked };
    yield previous;
  }
}

/** Whether a cell shows nothing. */
export function isBlank(cell: string | undefined): boolean {
  return cell === undefined || cell.trim() === "";
}

function markdownCells(line: string): string[] {
  return line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) => markdownToText(cell.replaceAll("\\|", "|")));
}

/**
 * Hands the CSV parser one record at a time. Given the whole file, it would let one stray quote,
 * which Quizlet and typed lists are full of, swallow the rows below.
 */
class CsvReader {
  readonly #text: string;
  readonly #separator: string;
  readonly #parser: Papa.Parser;

  constructor(text: string, separator: string) {
    this.#text = text;
    this.#separator = separator;
    this.#parser = new Papa.Parser({ delimiter: separator, newline: "\n" });
  }

  /** The cells of the record that starts on this line, and the place where it ends. */
  read(line: Line): { cells: string[]; end: number } {
    if (hasOpenQuote(line.text)) {
      const from = line.end - line.text.length;
      for (const next of linesOf(this.#text, line)) {
        if (next.end - from > ROW_CHARACTERS) break;
        if (!hasOpenQuote(next.text)) continue;
        const cells = this.#parse(this.#text.slice(from, next.end));
        if (cells) return { cells, end: next.end };
        break;
      }
    }
    return { cells: this.#parse(line.text) ?? line.text.split(this.#separator), end: line.end };
  }

  #parse(record: string): string[] | null {
    // The parser takes a quote for plain text when a space stands before it.
    const tight = record.includes(' "') ? this.#tightened(record) : record;
    const { data, errors }: Papa.ParseResult<string[]> = this.#parser.parse(
      tight.replace(/" {1,9}$/, '"'),
      0,
      false,
    );
    return errors.length === 0 && data.length === 1 ? data[0]! : null;
  }

  #tightened(record: string): string {
    const parts = record.split('"');
    for (let outside = 0; outside < parts.length - 2; outside += 2) {
      const before = parts[outside]!.trimEnd();
      const opensCell =
        before.endsWith(this.#separator) || (outside === 0 && parts[0]!.replaceAll(" ", "") === "");
      if (opensCell) parts[outside] = before;
    }
    return parts.join('"');
  }
}

function hasOpenQuote(line: string): boolean {
  let open = false;
  for (let at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) open = !open;
  return open;
}
