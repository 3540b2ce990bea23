import { shareOf } from "../../collections.ts";
import {
  areLanguageCodes,
  isPlaceholder,
  nameKey,
  type Role,
  rolesOfNames,
  tagNamed,
} from "../../language/header-words.ts";
import { isLowerCase } from "../../language/writing.ts";
import { ranked, type Scored, type Signs } from "../../score.ts";
import { TYPED_SEPARATOR } from "../../tables/separators.ts";
import { filled, isBlank, isParted, type Row } from "../../tables/table.ts";
import type { WordListOptions } from "../../word-list.ts";

const ROWS_ABOVE_HEADER = 10;
const LONGEST_NAME = 40;
// Above a single column, "answer" or "term" is as likely to be the first word of the list.
const LONE_HEADER =
  /^(?:words?|terms|answers|vocab\w*|palabras?|mots?|wort|worter|parol[ae]|слов[оа]|λεξη|単語)$/;

const isNumber = (text: string): boolean => /^\s*\d[\d.,]*\s*$/.test(text);
const spacesIn = (text: string): number => text.trim().split(" ", 3).length - 1;
const signIn = (row?: Row): string | undefined => TYPED_SEPARATOR.exec(row?.text ?? "")?.[0].at(-1);
const rolesOf = (row: Row): (Role | null)[] =>
  rolesOfNames(filled(row).map((cell) => (cell.length > LONGEST_NAME ? "" : cell)));

/** Whether a row has the usual names for both an answer and a clue. */
export function namesWordAndClue(row: Row): boolean {
  const roles = rolesOf(row);
  return roles.includes("clue") && (roles.includes("word") || roles.includes("answer"));
}

/** The row among the first that is most like a header. It is one if its score is above 0. */
export function likeliestHeader(
  rows: readonly Row[],
  about: { readonly isTyped?: boolean; readonly isAside: (row: Row) => boolean },
  options: WordListOptions,
): Scored<Row> | undefined {
  const asked = [options.answerColumn, options.clueColumn].flatMap((column) =>
    typeof column === "string" && !/^(?:\d+|none|all)$/i.test(column) ? [nameKey(column)] : [],
  );
  const isWide = shareOf(rows, isParted) > 0.3;
  const candidates = rows
    .slice(0, ROWS_ABOVE_HEADER)
    .filter(
      (row) =>
        row.isHeader || (!row.marker && !row.text.includes("___") && (isParted(row) || !isWide)),
    );
  return ranked(candidates, (row) => {
    const at = rows.indexOf(row);
    const cells = filled(row);
    const above = rows.slice(0, at).filter((each) => !about.isAside(each));
    const entries = above.filter((each) => filled(each).length >= cells.length).length;
    const below = rows.slice(at + 1, at + 100);
    // An underlined title may have a dash, above entries that have none.
    const isPartedAlike = !about.isTyped || signIn(row) === signIn(below[0]);
    return {
      isHeader: true,
      declared: row.isHeader || cells.some((cell) => asked.includes(nameKey(cell))),
      belowEntry: entries * (isLowerCase(cells[0]) ? 3 : 1),
      ...(cells.length > 1
        ? {
            drawnAsHeader: row.emphasised && !below[0]?.emphasised && isPartedAlike,
            ...signsInNames(row, below),
            ...(!about.isTyped && signsInKind(row, below)),
          }
        : { mostNamesKnown: below.length > 0 && LONE_HEADER.test(nameKey(cells[0] ?? "")) }),
    };
  })[0];
}

/** How far a row uses the usual names of columns. */
function signsInNames(row: Row, below: readonly Row[]): Signs {
  const cells = filled(row);
  const roles = rolesOf(row);
  const known = roles.filter(Boolean).length;
  // "word,palabra" is a word and its translation, and so is "Deutsch,German".
  const meanings = new Set(cells.map((cell) => tagNamed(cell) ?? nameKey(cell)));
  const isTranslation = new Set(roles).size === 1 && (roles[0] !== "text" || meanings.size === 1);
  const areShort = below.every((other) => filled(other)[0]?.length === 2);
  const codes = areShort ? "no" : areLanguageCodes(cells);
  return {
    namesWordAndClue: namesWordAndClue(row),
    mostNamesKnown: known >= 2 && known > cells.length / 2 && !isTranslation,
    someNamesKnown: known > 0 || codes === "maybe",
    languageCodes: codes === "yes",
    mayBeCodes: codes === "maybe",
    holdsNumber:
      cells.some((cell) => isNumber(cell) || /\d{3}|\d \p{L}/u.test(cell)) &&
      !namesWordAndClue(row),
  };
}

/** How far a row's cells differ from those below them, as names differ from values. */
function signsInKind(row: Row, below: readonly Row[]): Signs {
  const cells = filled(row);
  const roles = rolesOf(row);
  /** For each column, whether its values pass a test that this row's cell fails. */
  const differs = (test: (cell: string) => boolean): boolean[] =>
    row.cells.flatMap((cell, index) => {
      const values = below
        .map((other) => other.cells[index] ?? "")
        .filter((each) => !isBlank(each));
      if (isBlank(cell) || values.length < 2) return [];
      return !test(cell) && shareOf(values, test) >= 0.8;
    });
  const cased = differs(isLowerCase);
  const hasCapitals = !cells.some(isLowerCase);
  const isShort = cells.every((cell) => spacesIn(cell) < 2);
  // Above numbers, "n/a" is a missing value and not a name.
  const areNames = !cells.some((cell) => /\p{Nd}/u.test(cell) || isPlaceholder(cell));
  return {
    namesClue: hasCapitals && roles.includes("clue"),
    namesWordsBelow: roles[0] === "word" && cased[0],
    overNumbers: areNames && differs(isNumber).includes(true),
    overPhrases: differs((cell) => spacesIn(cell) > 0).includes(true),
    overLowerCase: hasCapitals && cased.includes(true),
    allOverLowerCase: hasCapitals && isShort && cased.length > 1 && !cased.includes(false),
  };
}
