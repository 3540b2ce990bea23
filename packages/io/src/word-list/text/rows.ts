import { message } from "@wordtangle/core";
import { isBlank, PLAIN_HEADING, type Row } from "../sheet.ts";
import { CsvReader } from "./csv.ts";
import type { Layout, TypedLayout } from "./layout.ts";
import { commentHeading, isComment, isRule, type Line, ROW_CHARACTERS, unquoted } from "./lines.ts";
import { withoutMarker } from "./markers.ts";
import { htmlToText, markdownToText, withoutEntities, withoutSounds } from "./markup.ts";
import { splitTyped } from "./separators.ts";

type Cells = Omit<Row, "line" | "text">;

// "#hashtag,clue" is a comment that may have been meant as an entry.
const HASHTAG = /^#\p{L}+(?:[,;\t|]\p{L}| [-–] )/u;
// How the answer sounds, in phonetic letters or in pinyin, before what it means.
const PRONUNCIATION =
  /^(?:[[/][^\]/]{0,40}[ˈˌːəæɪʊʃʒɒɔɑɜʌθðŋ][^\]/]{0,40}[\]/]|(?=.{0,30}[āēīōūǎěǐǒǔ])(?:[a-zü]{0,9}[āēīōūǎěǐǒǔáéíóúàèìòù]\p{Ll}{0,9} ){1,6})[ :–—-]{0,4}(?=[\p{L}(])/u;
const DECORATED = /^(?:\*\*|__|[-=~*]{2,9} ?|\[)([^-=~*_[\]]{1,80})(?:[-=~*_]{2,9}|\]):?$/;

/** The rows in these lines of a text, one at a time, without rules and empty rows. */
export function* rowsOf(
  text: string,
  lines: Iterable<Line>,
  layout: Layout,
  html: boolean,
): Generator<Row, undefined> {
  const csv = layout.kind === "table" ? new CsvReader(text, layout.separator) : null;
  // The next line may underline a row, so each is held back until that has been seen.
  let previous: Row | undefined;
  let readTo = 0;
  for (const line of lines) {
    if (line.end <= readTo) continue;
    let found: Cells | undefined;
    if (isComment(line.text)) {
      found = commentCells(line.text);
    } else if (line.text.length > ROW_CHARACTERS) {
      found = tooLong();
    } else if (isRule(line.text)) {
      if (previous?.line === line.number - 1) previous.emphasised = true;
    } else if (DECORATED.test(line.text)) {
      found = { cells: [DECORATED.exec(line.text)![1]!], emphasised: true };
    } else if (layout.kind === "typed") {
      found = typedCells(line.text, layout);
    } else {
      const record = csv?.read(line) ?? { cells: markdownCells(line.text), end: line.end };
      readTo = record.end;
      if (!record.cells.every(isBlank)) found = unmarked(record.cells);
    }
    if (!found) continue;
    if (previous) yield previous;
    const { fault, marked, emphasised, heading } = found;
    const cells = found.cells.map((cell) => withoutSounds(html ? htmlToText(cell) : cell));
    previous = { line: line.number, text: line.text, cells, fault, marked, emphasised, heading };
  }
  if (previous) yield previous;
}

/** What stands for a row that is too long to take apart. */
export function tooLong(): Cells {
  const limit = ROW_CHARACTERS;
  const english = `The row is longer than the limit of ${limit.toLocaleString("en")} characters.`;
  return { cells: [], fault: message("list.row-too-long", { limit }, english) };
}

function commentCells(line: string): Cells | undefined {
  if (HASHTAG.test(line.slice(0, 100))) {
    const fault = message("list.row-comment", {}, 'A line that starts with "#" is a comment.');
    return { cells: [], fault };
  }
  const heading = commentHeading(line);
  return heading && { cells: [], heading: { ...heading, text: markdownToText(heading.text) } };
}

function typedCells(line: string, { separators, weakMarkers, sections }: TypedLayout): Cells {
  const whole = unquoted(line.trim());
  const bare = withoutMarker(whole, weakMarkers);
  const marked = bare !== whole;
  const plain = /^[*_`]/.test(bare) ? markdownToText(bare) : withoutEntities(bare);
  const cells = splitTyped(plain, separators).map((cell) => unquoted(cell.trim()));
  if (cells[1]) cells[1] = cells[1].replace(PRONUNCIATION, "");
  const isSection = sections && !marked && plain.endsWith(":") && isBlank(cells[1]);
  const heading = isSection ? { text: plain.slice(0, -1), level: PLAIN_HEADING } : undefined;
  return { cells, marked, heading };
}

function markdownCells(line: string): string[] {
  // No text has a zero in it, so that can stand for an escaped pipe.
  return line
    .trim()
    .replaceAll("\\|", "\0")
    .replace(/^\||\|$/g, "")
    .split("|")
    .map((cell) => markdownToText(cell.replaceAll("\0", "|")));
}

/** A number that has a cell to itself stays, so that columns count as the author sees them. */
export function unmarked(cells: readonly string[]): Cells {
  const bare = withoutMarker(cells[0]!, false);
  const marked = bare !== "" && bare !== cells[0]!.trim();
  return { cells: marked ? cells.with(0, bare) : cells, marked };
}
