import { type Message, message } from "@wordtangle/core";
import { excerpt, quoted } from "../../../text/printable.ts";
import { isNoteLabel } from "../../language/header-words.ts";
import { countWords, isLowerCase } from "../../language/writing.ts";
import { CLOSE_CALL, type Scored } from "../../score.ts";
import { asTyped } from "../../tables/lines.ts";
import {
  filled,
  mayBeEntry,
  PLAIN_HEADING,
  type Row,
  type Settings,
  sampleOf,
  type Table,
} from "../../tables/table.ts";
import type { WordListOptions } from "../../word-list.ts";
import {
  type GuessedHeadings,
  isAside,
  learnPlainHeadings,
  learnProse,
  markAsides,
  type ScoredRow,
  scoreRows,
} from "./asides.ts";
import { habitsOf } from "./habits.ts";
import { likeliestHeader, namesWordAndClue } from "./header.ts";
import { learnCellRepair, learnLineRepair } from "./repairs.ts";

/** Which of a table's rows are its title, its header, headings, remarks and entries. */
export interface Outline {
  readonly title: string | undefined;
  readonly names: readonly string[];
  /** Everything but the title and the header. */
  rows(): Iterable<Row>;
  /** What the header adds to the reading's score. */
  readonly score: number;
  readonly guesses: WordListOptions;
  readonly notes: readonly Message[];
  readonly doubts: readonly Message[];
}

const ABOVE_HEADER = message("list.row-above-header", {}, "The line is above the header.");
const REPEATS_HEADER = message("list.row-repeats-header", {}, "The line repeats the header.");
const MOST_DOUBTS = 3;

const isGuessedHeading = (row: Row): boolean => (row.heading?.level ?? 0) > PLAIN_HEADING;

/** Works out a table's outline from its first rows. */
export function outlineOf(table: Table, settings: Settings): Outline {
  const isTyped = !!table.isTyped;
  const raw = sampleOf(table.rows());
  const repairLines = learnLineRepair(raw, table);
  const markHeading = learnPlainHeadings(raw, isTyped);
  function* withPlainHeadings(rows: Iterable<Row>): Generator<Row, undefined> {
    for (const row of repairLines(rows)) {
      const found = markHeading(row);
      const isUnwanted = settings.headings === false && found?.heading && !found.heading.isComment;
      if (found) yield isUnwanted ? { ...found, heading: undefined } : found;
    }
  }
  const sample = [...withPlainHeadings(raw)];
  const habits = habitsOf(sample, isTyped);
  const firstPass = [...scoreRows(sample, habits, () => false)];
  const isAmongProse = learnProse(firstPass);
  const likeliest = headerOf(firstPass, table, settings);
  const header = settings.header || (likeliest?.score ?? 0) > 0 ? likeliest?.choice : undefined;
  const isHeader = learnHeaders(header);
  // An export has nothing but entries.
  const withAsides = (rows: Iterable<Row>, guessed: GuessedHeadings): Iterable<ScoredRow> =>
    table.isAnki ? rows : markAsides(scoreRows(rows, habits, isAmongProse), guessed, isHeader);
  const guessed =
    settings.headings === false
      ? "none"
      : guessedHeadingsOf([...withAsides(sample, "any")], header, isHeader);
  const judged = [...withAsides(sample, guessed)];
  const isTitle = looksLikeTitle(judged, header);
  const title =
    (settings.titleLine ?? isTitle) && judged[0]?.line !== header?.line ? judged[0] : undefined;
  const data = judged.filter((row) => row !== title && mayBeEntry(row) && !isHeader(row));
  const repairCells = learnCellRepair(data, table.delimiter, header?.cells);
  const headerRecurs = sample.filter(isHeader).length > 1;

  function* rows(): Generator<Row, undefined> {
    let [count, isAboveHeader] = [0, !!header];
    for (const row of withAsides(withPlainHeadings(table.rows()), guessed)) {
      const isFirst = count++ === 0;
      if (isAboveHeader && row.line === header!.line && !row.heading) isAboveHeader = false;
      else if (isFirst && title) continue;
      else if (isAboveHeader && (!row.heading || (isGuessedHeading(row) && !headerRecurs)))
        yield { ...row, heading: undefined, fault: row.fault ?? ABOVE_HEADER };
      else if (isHeader(row)) yield { ...row, fault: REPEATS_HEADER };
      // A first row that only looks like a title is an entry, if the author says that there is none.
      else if (isFirst && isTitle && !row.heading?.isComment) yield sample[0]!;
      else yield mayBeEntry(row) ? { ...row, cells: repairCells(row.cells) } : row;
    }
  }
  const unsure = [
    ...(settings.header === undefined && likeliest && !isAside(likeliest.choice)
      ? doubtAbout(likeliest.choice, likeliest.score, header ? "header" : "entry")
      : []),
    ...(title && settings.titleLine === undefined && !header
      ? doubtAbout(title, title.score, "title")
      : []),
    ...data.flatMap((row) => {
      const isSettled =
        row === judged[0]
          ? settings.titleLine !== undefined
          : filled(row).length === 1 && habits.clued;
      return isSettled || row.line < (header?.line ?? 0) ? [] : doubtAbout(row, row.score, "entry");
    }),
  ];
  return {
    title: table.title || (title && titleText(title)),
    names: header ? repairCells(header.cells) : (table.names ?? []),
    rows,
    score: header ? Math.min(3, Math.max(0, likeliest!.score)) : 0,
    guesses: { titleLine: !!title, header: !!header },
    notes: [...noteOn("title", title), ...noteOn("header", header)],
    doubts: unsure.slice(0, MOST_DOUBTS),
  };
}

function headerOf(
  rows: readonly ScoredRow[],
  table: Table,
  settings: Settings,
): Scored<ScoredRow> | undefined {
  const hasNone = table.isAnki || table.names || table.isRunOn;
  if (!(settings.header ?? !hasNone)) return undefined;
  const candidates = rows.slice(settings.titleLine ? 1 : 0).filter(mayBeEntry);
  return likeliestHeader(candidates, { isTyped: table.isTyped, isAside }, settings);
}

/** Joined files and a document's later tables have headers too, and not always in the same words. */
function learnHeaders(header: Row | undefined): (row: Row) => boolean {
  const names = header && filled(header);
  return (row) => {
    if (!names || !mayBeEntry(row)) return false;
    if (row.isHeader || row.line === header.line) return true;
    const cells = filled(row);
    if (names.length === cells.length && cells.join().toLowerCase() === names.join().toLowerCase())
      return cells.length > 1 || !isLowerCase(cells[0]);
    const isAlike = cells.length > 1 && cells.length === names.length;
    return (
      isAlike &&
      ((!!header.emphasised && !!row.emphasised) ||
        (!!row.afterGap && !isLowerCase(cells[0]) && namesWordAndClue(row)))
    );
  };
}

/** A bare word such as "Animals" is taken for a heading only if the list also opens with one. */
function guessedHeadingsOf(
  tried: readonly Row[],
  header: Row | undefined,
  isHeader: (row: Row) => boolean,
): GuessedHeadings {
  const isEntry = (row: Row): boolean => mayBeEntry(row) && !isHeader(row);
  const opening = tried
    .slice(0, tried.findIndex(isEntry))
    .filter((row) => row.line > (header?.line ?? 0));
  const count = tried.filter(isGuessedHeading).length;
  const isNumbered = tried.filter((row) => row.heading && !isGuessedHeading(row)).length > 1;
  const divides = count > 1 && tried.filter(isEntry).length >= 2 * count - 1;
  return opening.some(isGuessedHeading) && divides && !isNumbered ? "any" : "drawn";
}

/**
 * The first row is the title if it is no entry, unless it is one of several headings or a mere
 * note.
 */
function looksLikeTitle([first, ...rest]: readonly ScoredRow[], header: Row | undefined): boolean {
  if (!first || first.line === header?.line) return false;
  if (first.heading) {
    const isAsHighHeading = ({ heading }: Row): boolean =>
      !!heading && heading.level <= first.heading!.level;
    const below = rest.find((row) => !row.fault);
    return !rest.some(isAsHighHeading) || (!!below && isAsHighHeading(below));
  }
  const [text = "", ...more] = filled(first);
  const isNote =
    first.text.includes("___") || (more.length > 0 && isNoteLabel(text) && !/^title$/i.test(text));
  if (header) return !isNote && text !== "";
  return isAside(first) && !isNote && countWords(first.text) <= 12 && !/[.,]$/.test(text);
}

/** The words of a title, without the syntax of the row that holds it. */
function titleText(row: Row): string {
  if (row.heading) return row.heading.text;
  const cells = filled(row);
  const text = cells.length === 1 ? cells[0]! : asTyped(row.text);
  return text.replace(/^title ?:|:$/gi, "").trim();
}

function noteOn(part: "title" | "header", row: Row | undefined): Message[] {
  if (!row) return [];
  const [line, text] = [row.line, part === "title" ? titleText(row) : row.text];
  const english = `Line ${line} (${quoted(text)}) was read as the ${part}.`;
  return [message(`list.${part}`, { line, text: excerpt(text) }, english)];
}

/** A row that could as well have gone the other way is pointed out. */
function doubtAbout(
  row: Row,
  score: number | undefined,
  as: "entry" | "title" | "header",
): Message[] {
  if (score === undefined || Math.abs(score) > (as === "title" ? CLOSE_CALL / 2 : CLOSE_CALL))
    return [];
  const [line, text] = [row.line, excerpt(row.text.trim())];
  const english =
    as === "entry"
      ? `Line ${line} ("${text}") was read as an entry, but may be a title, a header or a note.`
      : `Line ${line} ("${text}") was read as the ${as}, but may be an entry.`;
  return [message("row-unsure", { line, text, as }, english)];
}
