import { counted } from "@wordtangle/core";
import {
  type ListEntry,
  type ListWarning,
  printable,
  type ReadList,
  readEntry,
  type WordListOptions,
  withoutArticle,
} from "@wordtangle/io";
import { withFlagAdvice } from "./flag-advice.ts";
import { warn } from "./streams.ts";

interface Place {
  readonly line?: number | null;
  readonly sheet?: string;
}

/** Of each kind of warning, this many are printed, and the rest are counted. */
const MOST_SHOWN = 5;
/** The list's notes sum these up, and an empty clue comes back as a suggestion. */
const SAID_ELSEWHERE: readonly string[] = ["answer-shortened", "enye-folded", "clue-empty"];

/** Where something is in a list: `term.xlsx, sheet "Food", line 4`. */
function placeOf(file: string, { line, sheet }: Place): string {
  return [file, sheet && `sheet "${sheet}"`, line && `line ${line}`].filter(Boolean).join(", ");
}

/** Says which rows of a list were left out, and why. */
export function showSkipped(
  file: string,
  rows: readonly (Place & { readonly text: string; readonly reason: string })[],
): void {
  for (const row of rows) {
    warn(`${placeOf(file, row)}: skipped "${printable(row.text).slice(0, 60)}". ${row.reason}`);
  }
}

/** How a list was read, and the flags that would change that, where an author may well want them. */
export function readingAdvice(
  { answerColumn, clueColumn, entries, groups, noteDetails }: ReadList,
  options: WordListOptions & { readonly groups?: boolean },
  byGroup: boolean,
): string[] {
  const advice = noteDetails.map(withFlagAdvice);
  if (clueColumn && (options.answerColumn ?? options.clueColumn) === undefined) {
    advice.push(
      `To swap answers and clues: --answer-column ${clueColumn} --clue-column ${answerColumn}`,
    );
  }
  const entry = !options.dropArticles && entries.find(({ text }) => withoutArticle(text) !== text);
  if (entry) {
    advice.push(
      `Articles go in the grid, as in ${entry.word.slice(0, 60)}. To leave them out: --drop-articles`,
    );
  }
  if (groups.length > 0 && !byGroup) {
    const example = groups.at(-1)!.title.slice(0, 60);
    advice.push(
      `The list has ${groups.length} groups, such as "${example}". For a game of each: --groups`,
    );
  } else if (groups.length === 0 && options.groups) {
    advice.push("The list has no groups. To divide it by a column: --group-column");
  }
  return advice;
}

/** Prints the first few warnings of each kind. */
export function showWarnings(file: string, warnings: readonly ListWarning[]): void {
  const counts = new Map<string, number>();
  let unshown = 0;
  for (const warning of warnings.filter(({ code }) => !SAID_ELSEWHERE.includes(code))) {
    const count = (counts.get(warning.code) ?? 0) + 1;
    counts.set(warning.code, count);
    if (count > MOST_SHOWN) unshown++;
    else warn(`${placeOf(file, warning)}: warning: ${withFlagAdvice(warning)}`);
  }
  if (unshown > 0) warn(`${counted(unshown, "more warning")}: --json lists them all.`);
}

/** Every warning as JSON gives it, with one for each clue that is a suggestion. */
export function warningsOf(
  list: ReadList,
  suggested: readonly ListEntry[],
): (Place & { code: string; message: string })[] {
  const suggestions = suggested.flatMap(({ line, sheet, ...entry }) =>
    readEntry(entry, { language: list.language })
      .warnings.filter(({ code }) => code === "clue-suggested")
      .map((warning): ListWarning => ({ ...warning, line, sheet })),
  );
  return [...list.warnings, ...suggestions]
    .map((each) => ({
      line: each.line,
      sheet: each.sheet,
      code: each.code,
      message: withFlagAdvice(each),
    }))
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
