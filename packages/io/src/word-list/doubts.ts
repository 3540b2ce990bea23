import { type Message, message } from "@wordtangle/core";
import { withoutArticle } from "./answer.ts";
import { type Settings, shareOf } from "./sheet.ts";
import { unusedNumbers } from "./table/clue-column.ts";
import { describe, listColumn } from "./table/columns.ts";
import type { Uses } from "./table/pick-columns.ts";
import type { Profile } from "./table/profile.ts";
import type { ListWarning } from "./word-list.ts";

const PHRASES =
  'Most answers are phrases. If the lines hold clues too, name the separator, which may be "space".';
const DOTS = "Most answers have a dot inside. If a clue follows it, name the dot as the separator.";

/** What may have gone wrong in picking a list's columns. */
export function doubtsAbout(
  columns: readonly Profile[],
  uses: Uses,
  settings: Settings,
): Message[] {
  const doubts: Message[] = [];
  const lost = columns.find(
    ({ cells }) => shareOf(cells, (cell) => /^\?\?[? ]*$/.test(cell)) > 0.5,
  );
  if (lost) {
    const english = `Column ${describe(lost)} lost its letters when the file was saved. Save it with the encoding UTF-8.`;
    doubts.push(message("letters-lost", { column: listColumn(lost) }, english));
  }
  if (uses.clue) return doubts;
  if (columns.length === 1 && settings.separator !== "none") {
    const { column } = uses.answer;
    const english = isDotted(column) ? DOTS : mayHoldClues(column) && PHRASES;
    if (english) doubts.push(message("separator-unsure", { split: false }, english));
  }
  const numbers = settings.clueColumn === undefined && unusedNumbers(columns, uses.answer.column);
  if (numbers) {
    const english = `Column ${describe(numbers)} holds numbers, and was not used for clues.`;
    doubts.push(message("numbers-unused", { column: listColumn(numbers) }, english));
  }
  return doubts;
}

/** "perro dog" cannot be told from "bus stop", but few lists have no single word at all. */
function mayHoldClues({ cells, likeness }: Profile): boolean {
  const isPhrase = (cell: string): boolean => / \p{Ll}/u.test(withoutArticle(cell));
  return likeness < 0.2 || (cells.length > 2 && shareOf(cells, isPhrase) > 0.9);
}

/** "cat.gato" cannot be told from "rab.bit", which shows syllables. */
function isDotted({ cells }: Profile): boolean {
  return (
    cells.length > 1 && shareOf(cells, (cell) => /^[^.·・]{2,}[.·・][^.·・]{2,}$/.test(cell)) > 0.8
  );
}

/** Sums up the warnings about answers that a long list may have hundreds of. */
export function summaries(warnings: readonly ListWarning[]): Message[] {
  const notes: Message[] = [];
  const folded = warnings.find((each) => each.code === "enye-folded");
  if (folded) {
    const values = { ...folded.values, line: folded.line! };
    notes.push(
      message(
        "list.some-folded",
        values,
        `Folding turns Ñ into N, which can make another word: ${example(values)}.`,
      ),
    );
  }
  const [first, ...others] = warnings.filter((each) => each.code === "answer-shortened");
  if (first) {
    const values = { ...first.values, line: first.line!, more: others.length };
    const more = others.length > 0 ? `, and likewise ${others.length} more` : "";
    notes.push(
      message(
        "list.some-shortened",
        values,
        `Numbers and signs stay out of the grid: ${example(values)}${more}.`,
      ),
    );
  }
  return notes;
}

function example({ text, line, word }: { text: string; line: number; word: string }): string {
  return `"${text}" on line ${line} is "${word}"`;
}
