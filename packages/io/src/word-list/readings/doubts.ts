import { type Message, message } from "@wordtangle/core";
import { excerpt } from "../../text/printable.ts";
import { withoutArticle } from "../answer.ts";
import { shareOf } from "../collections.ts";
import type { Settings } from "../tables/table.ts";
import { describeColumn, listColumn } from "./columns/names.ts";
import type { Profile } from "./columns/profile.ts";
import type { Uses } from "./columns/uses.ts";
import { unevenRows } from "./odd-rows.ts";
import type { Reading } from "./readings.ts";

const SPLIT =
  'Each line was split into an answer and a clue. If the lines hold no clues, name the separator as "none".';
const PHRASES =
  'Most answers are phrases. If the lines hold clues too, name the separator, which may be "space".';
const DOTS = "Most answers have a dot inside. If a clue follows it, name the dot as the separator.";

/** What may have gone wrong in reading a sheet. `rival` is a reading that came a close second. */
export function doubtsAbout(
  reading: Reading,
  rival: Reading | undefined,
  uses: Uses,
  settings: Settings,
): Message[] {
  const { table, outline, columns } = reading;
  const doubts = [...(table.doubts ?? []), ...uses.doubts, ...outline.doubts];
  // A list that is in doubt already is not asked about twice.
  if (doubts.length === 0) doubts.push(...unevenRows(reading, uses, settings));
  if (table.signs?.couldBePhrases) doubts.push(message("separator-unsure", { split: true }, SPLIT));
  else if (rival) {
    const separator = excerpt(rival.table.guesses!.separator!);
    const sample = excerpt(rival.answers.cells.find(Boolean)!);
    const english = `The lines could also be parted by the separator "${separator}", with answers such as "${sample}".`;
    doubts.push(message("separator-rival", { separator, sample }, english));
  }
  const lost = columns.find(
    ({ cells }) => shareOf(cells, (cell) => /^\?\?[? ]*$/.test(cell)) > 0.5,
  );
  if (lost) {
    const english = `Column ${describeColumn(lost)} lost its letters when the file was saved. Save it with the encoding UTF-8.`;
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
    const english = `Column ${describeColumn(numbers)} holds numbers, and was not used for clues.`;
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

/** A column of numbers that is neither named as a label nor counts the rows, so may be clues. */
function unusedNumbers(columns: readonly Profile[], answer: Profile): Profile | undefined {
  return columns.find(
    ({ index, role, cells, repeats, fill }) =>
      index > answer.index &&
      role !== "label" &&
      !repeats &&
      fill > 0.8 &&
      cells.every((cell) => /^[\d.,]*$/.test(cell)),
  );
}
