import Papa from "papaparse";
import { type Line, linesOf, ROW_CHARACTERS } from "./lines.ts";

/**
 * Hands the CSV parser one record at a time. Given the whole file, it would let one stray quote,
 * which Quizlet and typed lists are full of, swallow the rows below.
 */
export class CsvReader {
  readonly #text: string;
  readonly #separator: string;

  constructor(text: string, separator: string) {
    this.#text = text;
    this.#separator = separator;
  }

  /** The cells of the record that starts on this line, and the place where it ends. */
  read(line: Line): { cells: string[]; end: number } {
    if (hasOpenQuote(line.text) && this.#text[line.end] === "\n") {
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
    // Starting the parser costs far more than a short record does.
    if (!record.includes('"')) return record.split(this.#separator);
    const config = { delimiter: this.#separator, newline: "\n" } as const;
    const { data, errors } = Papa.parse<string[]>(this.#tightened(record), config);
    return errors.length === 0 && data.length === 1 ? data[0]! : null;
  }

  /** The parser takes a quote for plain text when a space stands before it, or ends the record. */
  #tightened(record: string): string {
    // The number in `1. "Hund, der",dog` goes inside the quotes.
    const parts = record.replace(/^( *(?:\d+[.)]|[-*•]) *)"(?=[^"]*" ?[\t,;|])/, '"$1').split('"');
    for (let outside = 0; outside < parts.length; outside += 2) {
      const part = parts[outside]!;
      let end = part.length;
      while (part[end - 1] === " ") end--;
      const bare = part.slice(0, end);
      const isEdge = outside === 0 || outside === parts.length - 1;
      if (bare.endsWith(this.#separator) || (isEdge && bare === "")) parts[outside] = bare;
    }
    return parts.join('"');
  }
}

function hasOpenQuote(line: string): boolean {
  let open = false;
  for (let at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) open = !open;
  return open;
}
