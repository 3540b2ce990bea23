import { type Message, message } from "@wordtangle/core";
import { excerpt, quoted } from "../../text/printable.ts";
import { isGroupLabel } from "../group-label.ts";
import { chained, filled, type Row, type Settings, type Sheet, take } from "../sheet.ts";
import { splitTyped, TYPED_SEPARATOR } from "../text/separators.ts";
import type { WordListOptions } from "../word-list.ts";
import { asWritten, learnFit } from "./fit.ts";
import { learnHeadings } from "./headings.ts";
import { type Profile, profileColumns } from "./profile.ts";
import { learnRecords } from "./records.ts";
import { learnRemarks } from "./remarks.ts";
import { isStacked, unstacked } from "./stacked.ts";
import { findTop, type Top, titleText } from "./title-and-header.ts";
import { learnUnfold } from "./unfold.ts";

/** A list of any form, seen as rows and columns. */
export interface Table {
  readonly title: string | undefined;
  readonly columns: readonly Profile[];
  readonly guesses: WordListOptions;
  /** What the author should know about how it was read. */
  readonly notes: readonly Message[];
  /** Everything but the title and the header. It can be gone through once. */
  readonly rows: Iterable<Row>;
}

const SAMPLE_ROWS = 1_000;
const ABOVE_HEADER = message("list.row-above-header", {}, "The line is above the header.");
const REPEATS_HEADER = message("list.row-repeats-header", {}, "The line repeats the header.");
const REMARK = message("list.row-remark", {}, "The line reads as a remark, not as an entry.");

/** Works out from a sheet's first rows what is title, header, heading and data. */
export function readTable(sheet: Sheet, settings: Settings): Table {
  const { sample, rest, isUnfolded } = headedRows(sheet, settings);
  const isRunOn = (sheet.guesses?.entrySeparator ?? "none") !== "none";
  const { title, header, above } = topOf(
    sample,
    sheet,
    isRunOn ? { titleLine: settings.titleLine, header: false } : settings,
  );
  const below = sample.filter((row) => row !== title && row !== header);
  const data = below.filter((row) => !above.has(row) && !row.heading);
  const fit = sheet.delimiter
    ? learnFit(
        data.map(({ cells }) => cells),
        sheet.delimiter,
        header?.cells,
      )
    : asWritten;
  const stacked =
    settings.alternateLines ??
    (!header && settings.separator === undefined && !isRunOn && isStacked(data));
  const isRemark = stacked ? () => false : learnRemarks(below.filter((row) => !above.has(row)));
  const headerText = header && filled(header).join("\n");
  const faultOf = (row: Row): Message | undefined => {
    if (row.fault || row.heading) return row.fault;
    if (above.has(row)) return ABOVE_HEADER;
    const isRepeat = row.cells[0] === header?.cells[0] && filled(row).join("\n") === headerText;
    if (isRepeat && (row.cells.length > 1 || /^\p{Lu}/u.test(row.text))) return REPEATS_HEADER;
    return isRemark(row) ? REMARK : undefined;
  };
  // In a table of words and clues, a line that was typed with a dash is not one long answer.
  const hasClues =
    sheet.delimiter && data.filter((row) => row.cells.length > 1).length > data.length / 2;
  const cellsOf = ({ cells }: Row): readonly string[] =>
    hasClues && cells.length === 1 ? splitTyped(cells[0]!, [TYPED_SEPARATOR]) : fit(cells);

  function* fitted(rows: Iterable<Row>): Generator<Row, undefined> {
    for (const row of rows) {
      const { line, text, heading } = row;
      yield { line, text, cells: cellsOf(row), fault: faultOf(row), heading };
    }
  }
  const entriesIn = (rows: Iterable<Row>): Iterable<Row> =>
    stacked ? unstacked(fitted(rows)) : fitted(rows);
  const cells = [...entriesIn(below)].flatMap((row) =>
    row.fault || row.heading ? [] : [row.cells],
  );
  return {
    title: sheet.title || (title && titleText(title)),
    columns: profileColumns(
      cells,
      header ? fit(header.cells) : (sheet.names ?? []),
      sheet.reserved,
    ),
    guesses: { titleLine: !!title, header: !!header, alternateLines: stacked },
    notes: notesOn({ title, header }, stacked, isUnfolded),
    rows: entriesIn(chained(below, rest)),
  };
}

/** The sheet's rows with one entry to each, and their headings marked. */
function headedRows(
  sheet: Sheet,
  settings: Settings,
): { sample: Row[]; rest: Iterable<Row>; isUnfolded: boolean } {
  let rest = sheet.rows;
  let sample = take(rest, SAMPLE_ROWS);
  const unfold = sheet.isAnki ? null : learnUnfold(sample, settings.answerColumn === "all");
  const reshape = unfold ?? learnRecords(sample);
  if (reshape) {
    rest = reshape(chained(sample, rest));
    sample = take(rest, SAMPLE_ROWS);
  }
  const mark =
    settings.headings === false ? withoutHeading : learnHeadings(sample, !!sheet.isTyped);
  const isKept = learnComments(sample);
  function* marked(rows: Iterable<Row>): Generator<Row, undefined> {
    for (const row of rows) if (isKept(row)) yield mark(row);
  }
  const rows = [...marked(sample)].filter(
    (row) => row.heading || row.fault || row.cells.length > 0,
  );
  return { sample: rows, rest: marked(rest), isUnfolded: unfold !== null };
}

function withoutHeading(row: Row): Row {
  return row.heading?.isComment ? row : { ...row, heading: undefined };
}

/** A line after one "#" is only a comment, unless the list is Markdown or is divided by them. */
function learnComments(sample: readonly Row[]): (row: Row) => boolean {
  const isHash = (row: Row | undefined): boolean =>
    !!row?.heading?.isComment && row.heading.level === 1;
  const isMarkdown = sample.some((row) => /^(?:#{2,6} |[-*] |\|)/.test(row.text));
  const heads = sample.filter(
    (row, at) => isHash(row) && sample[at + 1] && !isHash(sample[at + 1]),
  );
  const areHeadings = isMarkdown || (isHash(sample[0]) && heads.length > 1);
  return (row) => areHeadings || !isHash(row) || isGroupLabel(row.heading!.text);
}

/** The title, the header, and whatever else stands above the header. */
function topOf(
  sample: Row[],
  sheet: Sheet,
  options: WordListOptions,
): Omit<Top, "rows"> & { above: Set<Row> } {
  if (sheet.isAnki && !options.header && !options.titleLine) return { above: new Set() };
  const isRemark = learnRemarks(sample);
  const first = sample[0];
  const second = sample.find((row) => row !== first && !isRemark(row));
  const headings = sample.filter((row) => row.heading);
  // A heading names the whole list when it has no fellows, or heads another heading.
  const isOver = (row: Row): boolean => row === first || row.heading!.level > first!.heading!.level;
  const headsAll =
    first?.heading && (headings.every(isOver) || (second?.heading && !isOver(second)));
  const standsOver =
    first && !first.heading && second?.heading && headings.length > 1 && filled(first).length === 1;
  const hasTitle = options.titleLine ?? !!(headsAll || standsOver);
  if (headsAll && options.titleLine === false && !first.heading?.isComment) {
    sample[0] = withoutHeading(first);
  }
  const isSettled = hasTitle || !!first?.heading;
  const rows = sample.filter((row) => !row.heading && !(hasTitle && row === first));
  const top = findTop(
    rows,
    !!sheet.isTyped,
    isSettled ? { ...options, titleLine: false } : options,
  );
  return {
    title: hasTitle ? first : top.title,
    header: top.header,
    above: new Set(rows.slice(0, top.rows)),
  };
}

function notesOn(
  { title, header }: Omit<Top, "rows">,
  stacked: boolean,
  isUnfolded: boolean,
): Message[] {
  const notes: Message[] = [];
  const note = (part: "title" | "header", { line }: Row, text: string): void => {
    const english = `Line ${line} (${quoted(text)}) was read as the ${part}.`;
    notes.push(message(`list.${part}`, { line, text: excerpt(text) }, english));
  };
  if (title) note("title", title, titleText(title));
  if (header) note("header", header, header.text);
  if (stacked) {
    const english = "Every second line was read as the clue to the line above it.";
    notes.push(message("list.alternate-lines", {}, english));
  }
  if (isUnfolded)
    notes.push(message("list.side-by-side", {}, "Rows were read as holding several entries each."));
  return notes;
}
