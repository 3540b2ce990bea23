import { LIMITS } from "@wordtangle/core";
import { decodeText, type Source } from "../text/decode.ts";
import { quoted } from "../text/printable.ts";
import { FileError } from "../text/problem.ts";
import { type Fit, learnFit } from "./fit.ts";
import { findHeading, titleText } from "./heading.ts";
import { detectLayout, entrySeparatorOf, sampleLines, separatorOf } from "./layout.ts";
import { isComment, linesOf, readDirectives } from "./lines.ts";
import { looksLikeHtml } from "./markup.ts";
import { type Profile, profileColumns } from "./profile.ts";
import { type Row, rowsOf } from "./rows.ts";
import type { WordListOptions } from "./word-list.ts";

/** A list of any form, seen as rows and columns. */
export interface Table {
  readonly title: string | undefined;
  readonly columns: readonly Profile[];
  /** Whether it is a typed list, where any line may add a clue to its word. */
  readonly isTyped: boolean;
  /** What the author should know about how it was read. */
  readonly notes: readonly string[];
  /** Everything but the title and the header. It can be gone through once. */
  readonly rows: Iterable<Row>;
}

const SAMPLE_ROWS = 1_000;
const OTHER_FORMATS: readonly (readonly [opening: RegExp, advice: string])[] = [
  [/^(?:\[\s*(?:\{\s*)?"|\{\s*")/, "This is JSON. Save the list as CSV or plain text."],
  [/^<(?:!doctype|html|\?xml)/i, "This is HTML or XML. Save the list as CSV or plain text."],
  [/^\d+,\d+,\d+ *\n\p{L}+ *\n/u, "This is a game file, not a list of words."],
];

/** Decodes a list and works out its form from the first rows. */
export function readTable(source: Source, options: WordListOptions & { file: string }): Table {
  const { file } = options;
  let text = decodeText(source, file, LIMITS.listBytes);
  const opening = text.trimStart().slice(0, 500);
  const other = OTHER_FORMATS.find(([pattern]) => pattern.test(opening));
  if (other) throw new FileError(file, other[1]);

  const notes: string[] = [];
  const directives = readDirectives(text);
  const declared = options.separator ?? directives.separator;
  const separator = declared === undefined ? undefined : separatorOf(declared);
  let lines = sampleLines(text);
  if (options.separator !== undefined && !lines.some((line) => line.includes(separator!))) {
    notes.push(`The separator ${quoted(options.separator)} was not found in the list.`);
  }
  let onlyLine: number | undefined;
  const between = entrySeparatorOf(lines);
  const hasColumns =
    options.answerColumn !== undefined &&
    options.clueColumn !== undefined &&
    String(options.clueColumn) !== "none";
  if (between && (between === ";" || !hasColumns) && directives.separator === undefined) {
    const [line, ...more] = firstDataLines(text);
    if (line && more.length === 0) {
      onlyLine = line.number;
      text = line.text.split(between, 2 * LIMITS.listEntries).join("\n");
      lines = sampleLines(text);
      notes.push(`Line ${onlyLine} was read as a whole list.`);
    }
  }
  const layout = detectLayout(lines, separator);
  const delimiter = layout.kind === "table" ? layout.separator : null;
  const html = directives.html ?? (delimiter === "\t" && lines.some(looksLikeHtml));

  const rest = rowsOf(text, layout, html);
  const sample: Row[] = [];
  for (let next = rest.next(); !next.done; next = rest.next()) {
    if (sample.push(next.value) === SAMPLE_ROWS) break;
  }
  const isTyped = layout.kind === "typed";
  const isAnki = directives.html !== undefined || directives.columns !== undefined;
  const {
    title,
    header,
    rows: above,
  } = (isAnki || onlyLine) && !options.header
    ? { title: undefined, header: undefined, rows: 0 }
    : findHeading(sample, isTyped, options);
  if (title) notes.push(`Line ${title.line} (${quoted(titleText(title))}) was read as the title.`);
  if (header) notes.push(`Line ${header.line} (${quoted(header.text)}) was read as the header.`);

  const data = sample.slice(above);
  const fit: Fit =
    delimiter && !isAnki ? learnFit(data, delimiter, header?.cells) : (cells) => cells;
  const names = (header && fit(header.cells)) ?? directives.columns?.split(delimiter ?? "\t") ?? [];

  function* rows(): Generator<Row, undefined> {
    for (const row of sample.slice(0, above)) {
      if (row !== title && row !== header) yield { ...row, fault: "The line is above the header." };
    }
    for (const part of [data, rest]) {
      for (const { line, text, cells, fault } of part) {
        const repeat =
          text === header?.text && cells.length > 1 ? "The line repeats the header." : undefined;
        yield { line: onlyLine ?? line, text, cells: fit(cells), fault: fault ?? repeat };
      }
    }
  }
  return {
    title: directives.title || (title && titleText(title)),
    columns: profileColumns(
      data.map((row) => fit(row.cells)),
      names,
      directives.reserved,
    ),
    isTyped,
    notes,
    rows: rows(),
  };
}

function firstDataLines(text: string): { number: number; text: string }[] {
  const found = [];
  for (const line of linesOf(text)) {
    if (!isComment(line.text) && found.push(line) === 2) break;
  }
  return found;
}
