import { answerLikeness } from "./answer.ts";
import { isPlaceholder, type Role, roleOf } from "./header-words.ts";
import { readCloze } from "./markup.ts";

/** What a sample shows of one column. */
export interface Profile {
  /** From 0. */
  readonly index: number;
  readonly name: string | null;
  readonly role: Role | null;
  /** The trimmed cell of each row in the sample. */
  readonly cells: readonly string[];
  /** The share of rows that have something in it. */
  readonly fill: number;
  /** The mean of its values' likeness to an answer. */
  readonly likeness: number;
  /** How many of its values could not be answers. */
  readonly unusable: number;
  /** Whether it holds numbers, levels, parts of speech and the like. */
  readonly isLabel: boolean;
  /** Whether it has a few values over and over, as a column of topics does. */
  readonly repeats: boolean;
}

const MOST_COLUMNS = 200;
const GRAMMAR =
  "n|v|vb|vt|vi|adj|adv|prep|conj|pron|interj|noun|verb|adjective|adverb|preposition|pronoun|" +
  "conjunction|interjection|determiner|phrase|m|f|nm|nf|der|die|das|el|la|le";
const LABEL = new RegExp(
  `^(?:\\(?(?:${GRAMMAR})\\.?\\)?|[abc][12]|easy|medium|hard|true|false|` +
    "(?:unit|week|level|lesson|chapter) ?\\d+|[a-z]{0,3}[-#]?[\\d０-９][\\d０-９.,:/%)ETZ+-]*(?: [\\d:]+)?|[•*+]|" +
    "https?:\\S+|\\S+\\.(?:png|jpe?g|gif|mp3)|/[^/]+/)$",
  "i",
);

/** Describes each column that has a name or a value. */
export function profileColumns(
  rows: readonly (readonly string[])[],
  names: readonly string[],
  reserved: ReadonlyMap<number, string>,
): Profile[] {
  const width = Math.min(MOST_COLUMNS, Math.max(1, names.length, ...rows.map((row) => row.length)));
  return Array.from({ length: width }, (_, index) => {
    const cells = rows.map((row) => row[index]?.trim() ?? "");
    const values = cells.filter(Boolean);
    const scores = values.map((value) => answerLikeness(readCloze(value)?.answer ?? value));
    const name = names[index]?.trim() || reserved.get(index) || null;
    const role = reserved.has(index) ? "label" : name ? roleOf(name) : null;
    const repeats = values.length >= 4 && new Set(values).size <= Math.max(1, values.length / 4);
    const labels = values.filter((value) => LABEL.test(value) || isPlaceholder(value)).length;
    return {
      index,
      name,
      role,
      cells,
      fill: values.length / Math.max(1, rows.length),
      likeness: scores.reduce((sum, score) => sum + score, 0) / Math.max(1, scores.length),
      unusable: scores.filter((score) => score === 0).length,
      isLabel: role === "label" || labels > 0.8 * values.length,
      repeats,
    };
  });
}
