import Papa from "papaparse";
import { type Line, linesOf, ROW_CHARACTERS } from "./lines.ts";

/**
 * The cells of the record that starts on a line of a text, and the place where it ends. The parser
 * gets one record at a time: given the whole file, it would let one stray quote, which Quizlet and
 * typed lists are full of, swallow the rows below.
 */
export function csvRecord(
  text: string,
  line: Line,
  separator: string,
): { cells: string[]; end: number } {
  if (hasOpenQuote(line.text) && text[line.end] === "\n") {
    const from = line.end - line.text.length;
    for (const next of linesOf(text, line)) {
      if (next.end - from > ROW_CHARACTERS) break;
      if (!hasOpenQuote(next.text)) continue;
      const cells = parse(text.slice(from, next.end), separator);
      if (cells) return { cells, end: next.end };
      break;
    }
  }
  return { cells: parse(line.text, separator) ?? line.text.split(separator), end: line.end };
}

function parse(record: string, delimiter: string): string[] | null {
  // Starting the parser costs far more than a short record does.
  if (!record.includes('"')) return record.split(delimiter);
  const tight = withoutSpacesAtQuotes(record, delimiter);
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: "\n" });
  return errors.length === 0 && data.length === 1 ? data[0]! : null;
}

/** The parser takes a quote for plain text when a space stands before it, or ends the record. */
function withoutSpacesAtQuotes(record: string, separator: string): string {
  // The number in `1. "Hund, der",dog` goes inside the quotes.
  const parts = record.replace(/^( *(?:\d+[.)]|[-*•]) *)"(?=[^"]*" ?[\t,;|])/, '"$1').split('"');
  for (let outside = 0; outside < parts.length; outside += 2) {
    const part = parts[outside]!;
    let end = part.length;
    while (part[end - 1] === " ") end--;
    const bare = part.slice(0, end);
    const isEdge = outside === 0 || outside === parts.length - 1;
    if (bare.endsWith(separator) || (isEdge && bare === "")) parts[outside] = bare;
  }
  return parts.join('"');
}

function hasOpenQuote(line: string): boolean {
  let open = false;
  for (let at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) open = !open;
  return open;
}
