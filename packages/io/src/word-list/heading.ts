import { nameKey, roleOf } from "./header-words.ts";
import { unpadded, unquoted } from "./lines.ts";
import { isBlank, type Row } from "./rows.ts";
import type { WordListOptions } from "./word-list.ts";

/** What stands above the data. */
export interface Heading {
  readonly title?: Row;
  readonly header?: Row;
  /** How many rows come before the first row of data. */
  readonly rows: number;
}

const ROWS_ABOVE_HEADER = 10;
const TITLE_WORDS =
  /\b(?:words|list|vocab|vocabulary|vocabulario|vocabulaire|vokabeln|glossary|terms)\b|^spellings\b|\b(?:week|unit|lesson|chapter|year|grade|unidad|lektion) \d/i;
const LONE_HEADER =
  /^(?:words?|terms|answers|vocab\w*|palabras?|mots?|wort|worter|parol[ae]|слов[оа]|λεξη|単語)$/;

const filled = (row: Row): string[] =>
  row.cells.filter((cell) => !isBlank(cell)).map((cell) => cell.trim());
const isCapitalised = (text = ""): boolean => /^\s*\p{Lu}/u.test(text);
const isLowerCase = (text = ""): boolean => /^\s*\p{Ll}/u.test(text);
const isNumber = (text = ""): boolean => /^\s*\d[\d.,]*\s*$/.test(text);

/** Finds the title and the header among a list's first rows. */
export function findHeading(
  rows: readonly Row[],
  isTyped: boolean,
  options: WordListOptions,
): Heading {
  const width = Math.max(...rows.map((row) => filled(row).length));
  const titleRows = isTitle(rows) ? 1 : 0;
  let at = -1;
  if (options.header !== false) {
    const named = [options.answerColumn, options.clueColumn].flatMap((column) =>
      typeof column === "string" && !/^(?:\d+|none)$/i.test(column) ? [nameKey(column)] : [],
    );
    // Only lines of text, such as a title and a date, may stand above a doubtful header.
    const firstWide = Math.max(
      titleRows,
      rows.findIndex((row) => filled(row).length >= Math.min(2, width)),
    );
    at = rows.slice(0, ROWS_ABOVE_HEADER).findIndex((row, index) => {
      const cells = filled(row);
      if (index > firstWide) return !isTyped && namesAnswerAndClue(cells);
      if (index < firstWide && (width > 1 || titleRows > 0) && !namesAnswerAndClue(cells)) {
        return width === 1 && LONE_HEADER.test(nameKey(cells[0] ?? ""));
      }
      if (cells.some((cell) => named.includes(nameKey(cell)))) return true;
      return rows.length > index + 1 && isHeader(row, rows.slice(index + 1), isTyped);
    });
    if (at < 0 && options.header) at = Math.min(firstWide, rows.length - 1);
  }
  if (at < 0) return { title: titleRows > 0 ? rows[0] : undefined, rows: titleRows };
  return { title: at > 0 ? rows[0] : undefined, header: rows[at], rows: at + 1 };
}

/** The words of a title, without the syntax of the row that holds it. */
export function titleText(row: Row): string {
  const cells = filled(row);
  const text = cells.length === 1 ? cells[0]! : unquoted(unpadded(row.text));
  return text.replace(/^title ?:|:$|^\*\*|\*\*$/gi, "").trim();
}

function namesAnswerAndClue(cells: readonly string[]): boolean {
  const roles = cells.map((cell) => (cell.length > 40 ? null : roleOf(cell)));
  return roles.includes("clue") && (roles.includes("word") || roles.includes("answer"));
}

function isHeader(row: Row, below: readonly Row[], isTyped: boolean): boolean {
  const cells = filled(row);
  if (row.marked || cells.length === 0) return false;
  if (cells.length === 1) return LONE_HEADER.test(nameKey(cells[0]!));
  if (row.underlined || namesAnswerAndClue(cells)) return true;
  if (cells.some((cell) => cell.length > 40 || isNumber(cell))) return false;
  const roles = cells.map(roleOf);
  const known = roles.filter(Boolean);
  // "word,palabra" is a word and its translation.
  const isTranslation = new Set(roles).size === 1 && roles[0] !== "text";
  if (known.length >= 2 && known.length > cells.length / 2 && !isTranslation) return true;
  if (isTyped) return false;
  const column = (index: number): string[] =>
    below.map((other) => other.cells[index] ?? "").filter((cell) => !isBlank(cell));
  const differs = (test: (cell: string) => boolean): boolean[] =>
    row.cells.flatMap((cell, index) => {
      const values = column(index);
      return isBlank(cell) || values.length < 2
        ? []
        : [!test(cell) && values.filter(test).length >= 0.9 * values.length];
    });
  if (differs(isNumber).includes(true)) return true;
  if (!cells.every((cell) => cell.split(" ").length <= 3 && !isLowerCase(cell))) {
    return (
      known.length > 0 &&
      cells.every((cell) => !cell.includes(" ")) &&
      differs(isSentence).includes(true)
    );
  }
  const cased = differs(isLowerCase);
  if (known.length > 0)
    return (
      cased.includes(true) ||
      differs(isSentence).includes(true) ||
      roles[0] === "word" ||
      roles.includes("clue")
    );
  // "Paris,France" above lower-case words differs in case alone, and is an entry.
  return (
    cased.includes(true) &&
    differs(isSentence).includes(true) &&
    cells.every((cell) => !cell.includes(" "))
  );
}

function isSentence(cell: string): boolean {
  return cell.trim().includes(" ");
}

/** A first row is a title only on evidence, since it could as well be an entry with no clue. */
function isTitle(rows: readonly Row[]): boolean {
  const [first, second, third] = rows;
  if (!first || !second || first.marked || first.fault) return false;
  const rest = rows.slice(1);
  const cells = filled(first);
  const text = cells[0] ?? "";
  const setApart = second.line > first.line + 1 && third?.line === second.line + 1;
  const aboveBullets = rest.filter((row) => row.marked).length >= 0.8 * rest.length;
  if (cells.length > 1) {
    // "Unit 3: Animals" has the shape of an entry.
    const isLabel = /^Title ?:/.test(first.text) && (setApart || !second.text.includes(":"));
    return isLabel || (TITLE_WORDS.test(text) && (/\d/.test(text) || setApart || aboveBullets));
  }
  if (first.underlined || aboveBullets) return true;
  if (isLowerCase(text) && !TITLE_WORDS.test(text)) return false;
  if (first.text.trimEnd().endsWith(":") && !second.text.trimEnd().endsWith(":")) return true;
  if (isSentence(text) && TITLE_WORDS.test(text)) return true;
  const aloneWithoutClue = rest.every((row) => filled(row).length > 1);
  const aloneInCapitals =
    isCapitalised(text) &&
    rest.filter((row) => isLowerCase(filled(row)[0])).length >= 0.8 * rest.length;
  const evidence = [
    setApart,
    aloneWithoutClue,
    aloneInCapitals,
    isSentence(text) && (setApart || aloneWithoutClue),
  ];
  return evidence.filter(Boolean).length >= 2;
}
