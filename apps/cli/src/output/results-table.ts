import { counted, type WordOutcome } from "@wordtangle/core";
import { tableRows } from "@wordtangle/io/internal/results";
import { hardestWords, type PupilRow, type ResultTable } from "@wordtangle/io/results";
import { paint } from "./paint.ts";
import { flowed, padded, widthOf } from "./text.ts";

const MARKS: Readonly<Record<WordOutcome, string>> = {
  found: paint.green("✓"),
  hinted: paint.yellow("?"),
  missed: paint.red("✗"),
  "not-reached": paint.dim("·"),
};
const MOST_HARDEST = 10;
const CELL = 3;

/** A class's results. With `spoken`, each pupil gets a sentence in place of a row of marks. */
export function resultLines(table: ResultTable, columns: number, spoken: boolean): string[] {
  const retried = table.pupils.filter(({ attempts }) => attempts > 1).map(({ name }) => name);
  const note = `More than one go came from ${retried.join(", ")}. The first counts, unless a later one got further without reusing a shown answer. Numbered rows are not in the totals.`;
  return [
    ...(spoken ? tableRows(table).map(sentenceOf) : grid(table, columns)),
    "",
    ...hardest(table),
    ...(retried.length > 0 ? ["", note] : []),
  ];
}

function sentenceOf({ name, found, of, words }: PupilRow): string {
  const listed = (wanted: WordOutcome, label: string): string => {
    const answers = words
      .filter(({ outcome }) => outcome === wanted)
      .map(({ answer, text = answer }) => text);
    return answers.length > 0 ? ` ${label}: ${answers.join(", ")}.` : "";
  };
  const rest = listed("hinted", "With a hint") + listed("missed", "Missed");
  return `${name} found ${found} of ${of}.${rest}${listed("not-reached", "Not reached")}`;
}

/** Words are numbered columns, in as many blocks as the window's width needs. */
function grid(table: ResultTable, columns: number): string[] {
  const [rows, { words }] = [tableRows(table), table];
  const nameWidth = Math.max(4, ...rows.map(({ name }) => widthOf(name))) + 2;
  const scoreWidth = 2 * String(words.length).length + 3;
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
    lines.push(paint.bold(row("Name", "Found", numbers)));
    for (const { name, found, of, words: own } of rows) {
      const marks = inBlock(own).map(({ outcome }) => MARKS[outcome]);
      lines.push(row(name, `${found}/${of}`, marks));
    }
    lines.push("", ...flowed(key, columns, "  "), "");
  }
  const { found, hinted, missed, "not-reached": notReached } = MARKS;
  return [
    ...lines,
    `${found} found  ${hinted} with a hint  ${missed} missed  ${notReached} not reached`,
  ];
}

function hardest(table: ResultTable): string[] {
  const words = hardestWords(table).slice(0, MOST_HARDEST);
  if (words.length === 0) return ["No word was missed, or needed a hint."];
  return [
    `The hardest words, for ${counted(table.pupils.length, "pupil")}:`,
    ...words.map(
      ({ text, missed, hinted }) => `  ${text}: ${missed} missed, ${hinted} with a hint`,
    ),
  ];
}
