import { columnTitles, missingFrom } from "@wordtangle/io/internal/results";
import type { Markbook, MarkbookRow } from "@wordtangle/io/results";
import { marksText } from "./marks.ts";
import { paint } from "./paint.ts";
import { flowed, padded, widthOf } from "./text.ts";

/** Pupils by assignments. With `spoken`, each pupil gets a sentence in place of a row of marks. */
export function markbookLines(book: Markbook, columns: number, spoken: boolean): string[] {
  const titles = columnTitles(book);
  const sentenceOf = ({ name, sets }: MarkbookRow): string =>
    `${name}. ${sets.map((mark, at) => `${titles[at]}: ${mark ? marksText(mark) : "not handed in"}.`).join(" ")}`;
  const listed = (names: readonly string[]): string[] =>
    flowed(
      names.map((name, at) => (at < names.length - 1 ? `${name},` : name)),
      columns,
      " ",
    );
  const key = titles.flatMap((title, at) => {
    const missing = missingFrom(book, at);
    const heading = paint.bold(`${at + 1} ${title}`);
    if (missing.length === 0) return `${heading}: everyone has handed in.`;
    return [`${heading}: ${missing.length} not handed in.`, ...listed(missing)];
  });
  const unmatched = [
    "",
    "These names are not certainly anyone's on the register, and were not counted:",
    ...listed(book.unmatched),
    'To count one, add it to its pupil\'s line in the register, as in "Benjamin Ross = Benny".',
  ];
  return [
    ...(spoken ? [...book.pupils.map(sentenceOf), ""] : grid(book, columns)),
    ...key,
    ...(book.unmatched.length > 0 ? unmatched : []),
  ];
}

/** Assignments are numbered columns, in as many blocks as the window's width needs. */
function grid({ assignments, pupils }: Markbook, columns: number): string[] {
  const nameWidth = pupils.reduce((most, { name }) => Math.max(most, widthOf(name)), 4);
  const cell = Math.max(...assignments.map(({ of }) => `${of}/${of}`.length)) + 2;
  const perBlock = Math.max(1, Math.floor((columns - nameWidth) / cell));
  const numbers = assignments.map((_, at) => String(at + 1));
  const scoresOf = ({ sets }: MarkbookRow): string[] =>
    sets.map((mark) => (mark ? `${mark.unaided}/${mark.of}` : ""));
  const lines: string[] = [];
  for (let first = 0; first < assignments.length; first += perBlock) {
    const row = (name: string, cells: readonly string[]): string => {
      const own = cells.slice(first, first + perBlock).map((text) => text.padStart(cell));
      return (padded(name, nameWidth) + own.join("")).trimEnd();
    };
    lines.push(paint.bold(row("Name", numbers)));
    for (const pupil of pupils) lines.push(row(pupil.name, scoresOf(pupil)));
    lines.push("");
  }
  return lines;
}
