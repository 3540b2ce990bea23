import { LIMITS } from "@wordtangle/core";
import { isGameFile } from "../game-file/parse.ts";
import { decodeText, type Source } from "../text/decode.ts";
import { quoted } from "../text/printable.ts";
import { FileError } from "../text/problem.ts";
import { asWritten, learnFit } from "./fit.ts";
import { findHeading, type Heading, titleText } from "./heading.ts";
import { detectLayout, type Layout, sampleLines, separatorOf } from "./layout.ts";
import { type Directives, type Line, linesOf, readDirectives } from "./lines.ts";
import { looksLikeHtml } from "./markup.ts";
import { type Profile, profileColumns } from "./profile.ts";
import { type Row, rowsOf } from "./rows.ts";
import { piecesOf, runOnSeparatorOf } from "./run-on.ts";
import { isStacked, unstacked } from "./stacked.ts";
import type { WordListOptions } from "./word-list.ts";

/** The options, with a name for the list. */
export type Settings = WordListOptions & { readonly file: string };

/** A list of any form, seen as rows and columns. */
export interface Table {
  readonly title: string | undefined;
  readonly columns: readonly Profile[];
  /** Whether it is a typed list, where any line may add a clue to its word. */
  readonly isTyped: boolean;
  /** Whether it is an Anki export, whose first field is the front of the card. */
  readonly isAnki: boolean;
  /** What the author should know about how it was read. */
  readonly notes: readonly string[];
  /** Everything but the title and the header. It can be gone through once. */
  readonly rows: Iterable<Row>;
}

const SAMPLE_ROWS = 1_000;
const OTHER_FORMATS: readonly (readonly [opening: RegExp, advice: string])[] = [
  [/^(?:\[\s*(?:\{\s*)?"|\{\s*")/, "This is JSON. Save the list as CSV or plain text."],
  [/^<(?:!doctype|html|\?xml)/i, "This is HTML or XML. Save the list as CSV or plain text."],
];

/** Decodes a list and works out its form from the first rows. */
export function readTable(source: Source, settings: Settings): Table {
  const text = decodeText(source, settings.file, LIMITS.listBytes);
  const opening = text.trimStart().slice(0, 500);
  const other = OTHER_FORMATS.find(([pattern]) => pattern.test(opening));
  if (other) throw new FileError(settings.file, other[1]);
  // A table whose header is "1,2,3" starts like a game file, but has no row of bare letters.
  if (isGameFile(opening) && /^\p{L}+ *$/mu.test(opening)) {
    throw new FileError(settings.file, "This is a game file, not a list of words.");
  }

  const directives = readDirectives(text);
  const { layout, rest, isRunOn, notes } = divide(text, directives, settings);
  const sample: Row[] = [];
  for (let next = rest.next(); !next.done; next = rest.next()) {
    if (sample.push(next.value) === SAMPLE_ROWS) break;
  }
  const isTyped = layout.kind === "typed";
  // Anki writes every cell with care, and names its columns only in directives.
  const isAnki = directives.html !== undefined || directives.columns !== undefined;
  const {
    title,
    header,
    rows: above,
  }: Heading = isAnki && !settings.header
    ? { rows: 0 }
    : findHeading(sample, isTyped, isRunOn ? { header: false } : settings);
  if (title) notes.push(`Line ${title.line} (${quoted(titleText(title))}) was read as the title.`);
  if (header) notes.push(`Line ${header.line} (${quoted(header.text)}) was read as the header.`);

  const data = sample.slice(above);
  const separator = layout.kind === "table" ? layout.separator : null;
  const fit =
    separator && !isAnki
      ? learnFit(
          data.map(({ cells }) => cells),
          separator,
          header?.cells,
        )
      : asWritten;
  const stacked = !header && settings.separator === undefined && !isRunOn && isStacked(data);
  if (stacked) notes.push("Every second line was read as the clue to the line above it.");

  function* fitted(...parts: Iterable<Row>[]): Generator<Row, undefined> {
    for (const part of parts) {
      for (const { line, text, cells, fault } of part) {
        const isRepeat = text === header?.text && cells.length > 1;
        yield {
          line,
          text,
          cells: fit(cells),
          fault: isRepeat ? "The line repeats the header." : fault,
        };
      }
    }
  }
  const entriesIn = (...parts: Iterable<Row>[]): Iterable<Row> =>
    stacked ? unstacked(fitted(...parts)) : fitted(...parts);
  const preamble = sample
    .slice(0, above)
    .filter((row) => row !== title && row !== header)
    .map((row) => ({ ...row, fault: "The line is above the header." }));
  const names = header ? fit(header.cells) : directives.columns?.split(separator ?? "\t");
  const cells = [...entriesIn(data)].flatMap((row) => (row.fault ? [] : [row.cells]));
  return {
    title: directives.title || (title && titleText(title)),
    columns: profileColumns(cells, names ?? [], directives.reserved),
    isTyped,
    isAnki,
    notes,
    rows: entriesIn(preamble, data, rest),
  };
}

/** Finds what parts the rows and the cells, and starts to read them. */
function divide(
  text: string,
  directives: Directives,
  settings: Settings,
): { layout: Layout; rest: Generator<Row, undefined>; isRunOn: boolean; notes: string[] } {
  const notes: string[] = [];
  let sample = sampleLines(linesOf(text));
  const declared = settings.separator ?? directives.separator;
  let separator = declared === undefined ? undefined : separatorOf(declared);
  if (separator && !sample.some((line) => line.includes(separator!))) {
    if (settings.separator)
      notes.push(`The separator ${quoted(settings.separator)} was not found in the list.`);
    // A spreadsheet saves an export's directives unchanged, but with a separator of its own.
    else if (directives.reserved.size > 0) separator = undefined;
  }
  // Whoever speaks of a third column has a table, however short.
  const isTable =
    directives.separator !== undefined ||
    [settings.answerColumn, settings.clueColumn].some((column) => Number(column) > 2);
  const between = isTable ? null : runOnSeparatorOf(sample);
  const lines = (): Iterable<Line> => (between ? piecesOf(text, between) : linesOf(text));
  if (between) {
    sample = sampleLines(lines());
    notes.push(`Lines were split into several entries at each ${quoted(between)}.`);
  }
  const layout = detectLayout(sample, separator === between ? undefined : separator);
  const hasTabs = layout.kind === "table" && layout.separator === "\t";
  const html = directives.html ?? (hasTabs && sample.some(looksLikeHtml));
  return { layout, rest: rowsOf(text, lines(), layout, html), isRunOn: between !== null, notes };
}
