import { filled, type Row, shareOf } from "../sheet.ts";
import { roleOf } from "./header-words.ts";
import type { Unfold } from "./unfold.ts";

const MOST_FIELDS = 6;
const SHORT_NAMES = new Map([
  ["q", "Question"],
  ["a", "Answer"],
]);

function fieldOf(row: Row): string | undefined {
  const [name = "", value] = filled(row);
  return value && (SHORT_NAMES.get(name.toLowerCase()) ?? name);
}

/**
 * How to make a table of a list that gives each field a line of its own: "Word: cat", then
 * "Meaning: a pet". `null` for any other list.
 */
export function learnRecords(sample: readonly Row[]): Unfold | null {
  const fields = sample.flatMap((row) => fieldOf(row) ?? []);
  const names = [...new Set(fields)];
  const repeat = names.length > 1 && names.length <= Math.min(MOST_FIELDS, fields.length / 2);
  if (!repeat || shareOf(sample, fieldOf) < 0.7 || !names.every(roleOf)) return null;
  if (!names.some((name) => roleOf(name) === "word" || roleOf(name) === "answer")) return null;
  return function* (rows): Generator<Row, undefined> {
    let record: { line: number; text: string; cells: string[] } | undefined;
    let isHeaded = false;
    for (const row of rows) {
      const column = names.indexOf(fieldOf(row) ?? "");
      if (record && (column <= 0 || record.cells[column])) {
        yield record;
        record = undefined;
      }
      if (column < 0) {
        yield row;
        continue;
      }
      if (!isHeaded) yield { line: row.line, text: names.join(", "), cells: names };
      isHeaded = true;
      record ??= { line: row.line, text: row.text, cells: names.map(() => "") };
      record.cells[column] = filled(row).slice(1).join(", ");
    }
    if (record) yield record;
  };
}
