import { isGroupLabel } from "../group-label.ts";
import { filled, isBlank, type Row } from "../sheet.ts";
import { unpadded, unquoted } from "../text/lines.ts";
import type { WordListOptions } from "../word-list.ts";
import {
  areLanguageCodes,
  isPlaceholder,
  nameKey,
  type Role,
  rolesOfNames,
} from "./header-words.ts";

/** What stands above the data. */
export interface Top {
  readonly title?: Row;
  readonly header?: Row;
  /** How many rows come before the first row of data. */
  readonly rows: number;
}

const ROWS_ABOVE_HEADER = 10;
const LONGEST_NAME = 40;
const TITLE_WORDS =
  /\b(?:words|list|vocab|vocabulary|vocabulario|vocabulaire|vokabeln|glossary|terms)\b|^spellings\b|\b(?:week|unit|lesson|chapter|year|grade|unidad|lektion) \d/i;
// Above a single column, "answer" or "term" is as likely to be the first word of the list.
const LONE_HEADER =
  /^(?:words?|terms|answers|vocab\w*|palabras?|mots?|wort|worter|parol[ae]|слов[оа]|λεξη|単語)$/;

const isLowerCase = (text = ""): boolean => /^\s*\p{Ll}/u.test(text);
const isNumber = (text: string): boolean => /^\s*\d[\d.,]*\s*$/.test(text);
const isPhrase = (text: string): boolean => text.trim().includes(" ");
const rolesOf = (row: Row): (Role | null)[] =>
  rolesOfNames(filled(row).map((cell) => (cell.length > LONGEST_NAME ? "" : cell)));

/** Finds the title and the header among a list's first rows. */
export function findTop(rows: readonly Row[], isTyped: boolean, options: WordListOptions): Top {
  const titleRows = rows.length > 0 && (options.titleLine ?? isTitle(rows)) ? 1 : 0;
  const at = options.header === false ? -1 : findHeader(rows, titleRows, isTyped, options);
  if (at < 0) return { title: titleRows > 0 ? rows[0] : undefined, rows: titleRows };
  const hasTitle = options.titleLine !== false && at > 0 && rows[0]!.cells.length > 0;
  return { title: hasTitle ? rows[0] : undefined, header: rows[at], rows: at + 1 };
}

/** The words of a title, without the syntax of the row that holds it. */
export function titleText(row: Row): string {
  if (row.heading) return row.heading.text;
  const cells = filled(row);
  const text = cells.length === 1 ? cells[0]! : unquoted(unpadded(row.text));
  return text.replace(/^title ?:|:$/gi, "").trim();
}

function findHeader(
  rows: readonly Row[],
  titleRows: number,
  isTyped: boolean,
  options: WordListOptions,
): number {
  const widths = rows.map((row) => filled(row).length);
  const firstWide = widths.findIndex((width, at) => at >= titleRows && width > 1);
  const isLone = (at: number): boolean =>
    widths[at] === 1 && LONE_HEADER.test(nameKey(filled(rows[at]!)[0]!));
  const asked = [options.answerColumn, options.clueColumn].flatMap((column) =>
    typeof column === "string" && !/^(?:\d+|none|all)$/i.test(column) ? [nameKey(column)] : [],
  );
  const found = rows.slice(0, ROWS_ABOVE_HEADER).findIndex((row, at) => {
    if (row.marked || (options.titleLine && at === 0)) return false;
    if (filled(row).some((cell) => asked.includes(nameKey(cell))))
      return firstWide < 0 ? at <= titleRows : widths[at]! > 1;
    if (firstWide < 0) return at <= titleRows && rows.length > at + 1 && isLone(at);
    if (at === firstWide) return isHeader(row, rows.slice(at + 1), isTyped);
    // Lower down, "term,definition" is an entry, unless it stands out from the lines above it.
    const standsOut =
      !isLowerCase(filled(row)[0]) || widths.slice(0, at).every((width) => width < widths[at]!);
    return at > firstWide && !isTyped && standsOut && namesAnswerAndClue(rolesOf(row));
  });
  if (found >= 0 || !options.header || rows.length === 0) return found;
  return isTyped || firstWide < 0 ? titleRows : firstWide;
}

function namesAnswerAndClue(roles: readonly (Role | null)[]): boolean {
  return roles.includes("clue") && (roles.includes("word") || roles.includes("answer"));
}

/** A header uses the usual names, or differs in kind from the columns below it. */
function isHeader(row: Row, below: readonly Row[], isTyped: boolean): boolean {
  const cells = filled(row);
  const roles = rolesOf(row);
  const standsOut = row.emphasised && !below[0]?.emphasised;
  if (standsOut || namesAnswerAndClue(roles)) return true;
  if (cells.some(isNumber) || below.length === 0) return false;
  if (areLanguageCodes(cells) && !below.every((other) => filled(other)[0]?.length === 2))
    return true;
  const known = roles.filter(Boolean).length;
  // "word,palabra" is a word and its translation.
  const isTranslation = new Set(roles).size === 1 && roles[0] !== "text";
  if (known >= 2 && known > cells.length / 2 && !isTranslation) return true;
  if (isTyped) return false;

  /** For each column, whether its values pass a test that this row's cell fails. */
  const differs = (test: (cell: string) => boolean): boolean[] =>
    row.cells.flatMap((cell, index) => {
      const values = below
        .map((other) => other.cells[index] ?? "")
        .filter((value) => !isBlank(value));
      if (isBlank(cell) || values.length < 2) return [];
      return !test(cell) && values.filter(test).length >= 0.9 * values.length;
    });
  const cased = differs(isLowerCase);
  if (roles[0] === "word" && cased[0]) return true;
  if (cells.some((cell) => cell.length > LONGEST_NAME || cell.split(" ").length > 4)) return false;
  // Above numbers, "n/a" is a missing value and not a name.
  const areNames = !cells.some((cell) => /\p{Nd}/u.test(cell) || isPlaceholder(cell));
  if (areNames && differs(isNumber).includes(true)) return true;
  const isTerse = differs(isPhrase).includes(true);
  if (cells.some(isLowerCase)) return known > 0 && isTerse && !cells.some(isPhrase);
  if (known > 0) return isTerse || cased.includes(true) || roles.includes("clue");
  return cased.length > 1 && !cased.includes(false);
}

/** A first row is a title only on evidence, since it could as well be an entry with no clue. */
function isTitle(rows: readonly Row[]): boolean {
  const [first, second, third] = rows;
  if (!first || !second || first.marked || first.cells.length === 0 || first.line === second.line)
    return false;
  const rest = rows.slice(1);
  const most = (test: (row: Row) => unknown): boolean =>
    rest.filter(test).length >= 0.8 * rest.length;
  const [text = "", ...more] = filled(first);
  const setApart =
    second.line > first.line + 1 && third !== undefined && third.line <= second.line + 1;
  const aboveBullets = most((row) => row.marked);
  if (more.length > 0) {
    // "Unit 3: Animals" has the shape of an entry.
    const isLabelled = /^Title ?:/.test(first.text) && (setApart || !second.text.includes(":"));
    if (isGroupLabel(filled(second)[0] ?? "")) return false;
    return isLabelled || (TITLE_WORDS.test(text) && (/\d/.test(text) || setApart || aboveBullets));
  }
  if ((first.emphasised && !second.emphasised) || aboveBullets || second.line === third?.line)
    return true;
  if (first.text.trimEnd().endsWith(":") && !second.text.trimEnd().endsWith(":"))
    return !isLowerCase(text);
  if (isPhrase(text) && TITLE_WORDS.test(text) && (!isLowerCase(text) || setApart)) return true;
  const aloneWithoutClue = rest.every((row) => filled(row).length > 1);
  const aloneInCapitals = most((row) => isLowerCase(filled(row)[0]));
  const evidence = [
    setApart,
    aloneWithoutClue,
    aloneInCapitals,
    isPhrase(text) && (setApart || aloneWithoutClue),
  ];
  return !isLowerCase(text) && evidence.filter(Boolean).length >= 2;
}
