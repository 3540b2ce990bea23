import { excerpt } from "../text/printable.ts";
import type { ListReading, ListRow, UnreadRow } from "./saved-list.ts";

/** A row's place is `SHEET:LINE:N`, for the Nth entry on its line. */
const PLACE = /^(.*):(\d+):\d+$/s;

/** The sheet and line of a place. A source that is no workbook has the sheet `""`. */
export function lineOf(place = ""): { sheet: string; line: number } {
  const [, sheet = "", line] = PLACE.exec(place) ?? [];
  return { sheet, line: Number(line) };
}

/** An entry names its sheet only when several were read, and its place must not depend on that. */
export function placeOf(
  { sheet, line }: Pick<UnreadRow, "sheet" | "line">,
  { choices, sheets }: Pick<ListReading, "choices" | "sheets">,
  number = 1,
): string {
  return `${sheet ?? choices.sheet ?? sheets[0] ?? ""}:${line}:${number}`;
}

/** The columns that a reading takes a place's answer and clue from, if it has settled on any. */
export function columnsAt(reading: ListReading | null, place?: string): ListRow["columns"] {
  if (!reading?.answerColumn || reading.columns.length === 0) return undefined;
  const columns = { text: reading.answerColumn, clue: reading.clueColumn };
  // A sheet whose columns are not those of the first has notes that say so.
  const sheet = excerpt(lineOf(place).sheet);
  for (const note of reading.notes) {
    if (note.code !== "list.on-sheet" || note.values.sheet !== sheet) continue;
    const { cause } = note.values;
    if (cause.code === "list.answer-column") columns.text = cause.values.column.number;
    if (cause.code === "list.clue-column") columns.clue = cause.values.column.number;
    if (cause.code === "list.no-clue-column") columns.clue = null;
  }
  return columns;
}
