import { counted, type WordOutcome } from "@wordtangle/core";
import { type TableRow, tableRows } from "@wordtangle/io/internal/results";
import { hardestWords, type PupilWord, type ResultTable } from "@wordtangle/io/results";
import { marksText } from "./marks.ts";
import { paint } from "./paint.ts";
import { flowed, padded, widthOf } from "./text.ts";

const MARKS: Readonly<Record<WordOutcome, string>> = {
  found: paint.green("✓"),
  hinted: paint.yellow("?"),
  missed: paint.red("✗"),
  "not-reached": paint.dim("·"),
};
const SOURCES = {
  test: "These marks are from a test: each word was written from memory.",
  games: "These marks are from games, where the letters are given.",
  both: "These marks are from a test and from games.",
};
const MOST_HARDEST = 10;
const MOST_MISSPELLINGS = 3;
const CELL = 3;

/** A class's results. With `spoken`, each pupil gets a sentence in place of a row of marks. */
export function resultLines(table: ResultTable, columns: number, spoken: boolean): string[] {
  if (table.pupils.length === 0) return ["No result of this set was found."];
  const retried = table.pupils.filter(({ attempts }) => attempts > 1).map(({ name }) => name);
  const note = `More than one go came from ${retried.join(", ")}. The first counts, unless a later one got further without reusing a shown answer. Numbered rows are not in the totals.`;
  const rows = tableRows(table);
  return [
    ...(spoken ? rows.map(sentenceOf) : grid(table, rows, columns)),
    SOURCES[table.marksFrom ?? "games"],
    ...(spoken ? [] : misspellings(rows)),
    "",
    ...hardest(table),
    ...(retried.length > 0 ? ["", note] : []),
  ];
}

function withAttempt({ answer, text = answer, wrote }: PupilWord): string {
  return wrote ? `${text} (wrote "${wrote}")` : text;
}

function sentenceOf(row: TableRow): string {
  const listed = (wanted: WordOutcome, label: string): string => {
    const words = row.words.filter(({ outcome }) => outcome === wanted).map(withAttempt);
    return words.length > 0 ? ` ${label}: ${words.join(", ")}.` : "";
  };
  const rest = listed("hinted", "With a hint") + listed("missed", "Missed");
  return `${row.name} scored ${marksText(row)}.${rest}${listed("not-reached", "Not reached")}`;
}

function misspellings(rows: readonly TableRow[]): string[] {
  const lines = rows.flatMap(({ name, words }) => {
    const own = words.flatMap(({ text, wrote }) => (wrote ? `    "${wrote}" for ${text}` : []));
    return own.length > 0 ? [`  ${name}`, ...own] : [];
  });
  return lines.length > 0 ? ["", "What pupils wrote:", ...lines] : [];
}

/** Words are numbered columns, in as many blocks as the window's width needs. */
function grid({ words }: ResultTable, rows: readonly TableRow[], columns: number): string[] {
  const scoreOf = ({ unaided, hinted, of }: TableRow): string =>
    `${unaided}/${of}${hinted > 0 ? paint.yellow(` +${hinted}`) : ""}`;
  const nameWidth = Math.max(4, ...rows.map(({ name }) => widthOf(name))) + 2;
  const scoreWidth = Math.max(5, ...rows.map((row) => widthOf(scoreOf(row))));
  const cell = Math.max(CELL, String(words.length).length + 1);
  const perBlock = Math.max(5, Math.floor((columns - nameWidth - scoreWidth) / cell));
  const row = (name: string, score: string, cells: readonly string[]): string =>
    padded(name, nameWidth) +
    padded(score, scoreWidth) +
    cells.map((text) => " ".repeat(cell - widthOf(text)) + text).join("");
  const lines: string[] = [];
  for (let first = 0; first < words.length; first += perBlock) {
    const inBlock = <T>(items: readonly T[]): T[] => items.slice(first, first + perBlock);
    const numbers = inBlock(words).map((_, at) => String(first + at + 1));
    const key = inBlock(words).map(({ text }, at) => `${numbers[at]} ${text}`);
    lines.push(paint.bold(row("Name", "Score", numbers)));
    for (const pupil of rows) {
      const marks = inBlock(pupil.words).map(({ outcome }) => MARKS[outcome]);
      lines.push(row(pupil.name, scoreOf(pupil), marks));
    }
    lines.push("", ...flowed(key, columns, "  "), "");
  }
  const { found, hinted, missed, "not-reached": notReached } = MARKS;
  return [
    ...lines,
    `${found} found  ${hinted} with a hint  ${missed} missed  ${notReached} not reached`,
    "A score counts the words that were right unaided. Those with hints follow the +.",
  ];
}

function hardest(table: ResultTable): string[] {
  const words = hardestWords(table).slice(0, MOST_HARDEST);
  if (words.length === 0) return ["No word was missed, or needed a hint."];
  return [
    `The hardest words, for ${counted(table.pupils.length, "pupil")}:`,
    ...words.flatMap(({ text, missed, hinted, misspellings = [] }) => [
      `  ${text}: ${missed} missed, ${hinted} with a hint`,
      ...misspellings
        .slice(0, MOST_MISSPELLINGS)
        .map(({ wrote, count }) => `    ${count} wrote "${wrote}"`),
    ]),
  ];
}
