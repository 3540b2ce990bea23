import { type Message, message } from "@wordtangle/core";
import { excerpt, printable, quoted } from "../../../text/printable.ts";
import { FileError } from "../../../text/problem.ts";
import { nameKey } from "../../language/header-words.ts";
import type { ColumnReason } from "../../messages.ts";
import type { ListColumn } from "../../word-list.ts";
import type { Profile } from "./profile.ts";

/** A column, and the reason for picking it. */
export interface Choice {
  readonly column: Profile;
  readonly why: ColumnReason;
  /** The number of an earlier column that was passed over for its numerals. */
  readonly over?: number;
}

const REASONS: Readonly<Record<ColumnReason, string>> = {
  asked: "as asked",
  name: "going by its name",
  "single-words": "which looks most like single words",
  "first-words": "the first one with words",
  "fewer-numerals": "has values that are not words",
  "reads-as-clues": "which reads most like clues",
  nearest: "the nearest one with text",
};

/** A column as an author sees it. */
export function listColumn({ index, name, cells }: Profile): ListColumn {
  return {
    number: index + 1,
    name: name && printable(name),
    sample: printable((cells.find(Boolean) ?? "").slice(0, 80)),
  };
}

/** The first rows, with tabs between their cells, for an author to choose columns by. */
export function firstRows(columns: readonly Profile[]): string[] {
  return columns[0]!.cells
    .slice(0, 3)
    .map((_, row) => columns.map(({ cells }) => excerpt(cells[row]!)).join("\t"));
}

/** A column in a sentence: `2 ("Meaning")`, or `2 ("a small pet", …)` when it has no name. */
export function describeColumn({ index, name, cells }: Profile): string {
  const first = cells.find(Boolean);
  if (name) return `${index + 1} (${quoted(name)})`;
  return `${index + 1} (${first ? `${quoted(first)}, …` : "empty"})`;
}

/** The first few columns in a sentence. */
export function describeColumns(columns: readonly Profile[]): string {
  const shown = columns.slice(0, 8).map(describeColumn);
  return new Intl.ListFormat("en-GB").format(columns.length > 8 ? [...shown, "more"] : shown);
}

/** Says where the answers and the clues were taken from, and why. */
export function choiceNotes(answer: Choice, clue: Choice | null): Message[] {
  const values = ({ column, ...reason }: Choice) => ({ ...reason, column: listColumn(column) });
  const from = ({ column, why, over }: Choice): string =>
    `from column ${describeColumn(column)}, ${over ? `since column ${over} ` : ""}${REASONS[why]}.`;
  return [
    message("list.answer-column", values(answer), `Answers are ${from(answer)}`),
    clue
      ? message("list.clue-column", values(clue), `Clues are ${from(clue)}`)
      : message("list.no-clue-column", {}, "No column was used for clues."),
  ];
}

/** The column that an option names: `undefined` when it is not given, and `null` for `none`. */
export function askedColumn(
  columns: readonly Profile[],
  wanted: string | number | undefined,
  file: string,
): Profile | null | undefined {
  if (wanted === undefined) return undefined;
  return String(wanted).toLowerCase() === "none" ? null : findColumn(columns, wanted, file);
}

/** The column with this name or number. Throws, listing the columns, when there is none. */
export function findColumn(
  columns: readonly Profile[],
  wanted: string | number,
  file: string,
): Profile {
  const text = String(wanted).trim();
  const found = /^\d+$/.test(text)
    ? columns[Number(text) - 1]
    : columns.find(({ name }) => name !== null && nameKey(name) === nameKey(text));
  if (found) return found;
  const values = { wanted: excerpt(text), columns: columns.map(listColumn) };
  const english = `There is no column ${quoted(text)}. Counting from 1, the list has ${describeColumns(columns)}.`;
  throw new FileError(file, message("list.no-such-column", values, english));
}
