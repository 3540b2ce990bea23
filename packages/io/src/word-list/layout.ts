import { InputError } from "@wordtangle/core";
import { quoted } from "../text/printable.ts";
import { isComment, isRule, type Line, ROW_CHARACTERS, unpadded, unquoted } from "./lines.ts";
import {
  hasWeakMarkers,
  masked,
  share,
  TYPED_SEPARATOR,
  weakSeparatorOf,
  withoutMarker,
} from "./typed.ts";

/** A list with an entry on each line, and perhaps a clue after it. */
export interface TypedLayout {
  readonly kind: "typed";
  /** In order of preference. */
  readonly separators: readonly (RegExp | string)[];
  readonly weakMarkers: boolean;
  /** Whether a line that ends in a colon heads a section, and is not an entry with no clue. */
  readonly sections: boolean;
}

/** How lines divide into cells. */
export type Layout =
  | { readonly kind: "table"; readonly separator: string }
  | { readonly kind: "markdown" }
  | TypedLayout;

/** The separators of tables that are found without being named. */
export const DELIMITERS: readonly string[] = ["\t", "|", ";", ",", "，"];

const SEPARATOR_NAMES = new Map([
  ["tab", "\t"],
  ["\\t", "\t"],
  ["comma", ","],
  ["semicolon", ";"],
  ["pipe", "|"],
  ["colon", ":"],
  ["space", " "],
]);
const SAMPLE_LINES = 2_000;
const SAMPLE_CHARACTERS = 500_000;
const QUOTED_CELL = /(?<=^|[\t,;|] ?)"(?:[^"]|""){0,5000}"(?= ?(?:[\t,;|]|$))/gm;

/** The separator that a name or a piece of text stands for. */
export function separatorOf(given: string): string {
  if (given === "" || /["\ufeff]|(?!\t)\p{Cc}/u.test(given)) {
    throw new InputError(`${quoted(given)} cannot be a separator. Try "tab", "," or ";".`);
  }
  return SEPARATOR_NAMES.get(given.toLowerCase()) ?? given;
}

/** The first lines that hold data. */
export function sampleLines(lines: Iterable<Line>): string[] {
  const sample: string[] = [];
  let characters = 0;
  for (const { text } of lines) {
    if (isComment(text) || isRule(text) || unpadded(text) === "") continue;
    sample.push(text.slice(0, ROW_CHARACTERS));
    characters += text.length;
    if (sample.length === SAMPLE_LINES || characters > SAMPLE_CHARACTERS) break;
  }
  return sample;
}

/** Works out from a sample of lines how they divide, or how a given separator is meant. */
export function detectLayout(sample: readonly string[], given?: string): Layout {
  if ((given ?? "|") === "|" && share(sample, /^\s*\|.*\|\s*$/) >= 0.5) return { kind: "markdown" };
  const weakMarkers = hasWeakMarkers(sample);
  const lines = sample
    .map((line) => (TYPED_SEPARATOR.test(line) ? unquoted(line) : line))
    .join("\n")
    .replace(QUOTED_CELL, "_")
    .split("\n")
    .map((line) => masked(withoutMarker(line, weakMarkers)));
  const sections = share(lines, /:$/) <= 0.5 && share(lines, /^[^-–—=:]+:./) < 0.25;
  const typed = (...separators: (RegExp | string)[]): Layout => ({
    kind: "typed",
    separators,
    weakMarkers,
    sections,
  });

  if (given !== undefined) {
    const isTable = DELIMITERS.includes(given) || hasEvenColumns(lines, given);
    return isTable ? { kind: "table", separator: given } : typed(` ${given} `, given);
  }
  // A cloze is a whole sentence, so its punctuation separates nothing.
  if (share(sample, /^[^\t,;|]*\{\{c\d+::/) >= 0.5) return { kind: "table", separator: "\t" };
  const { delimiter, reach } = bestDelimiter(lines);
  const weak = reach < 0.75 && weakSeparatorOf(lines);
  if (weak) return typed(weak, TYPED_SEPARATOR);
  return delimiter ? { kind: "table", separator: delimiter } : typed(TYPED_SEPARATOR);
}

/** Whether every line has the same number of cells, and more than a word and a clue. */
function hasEvenColumns(lines: readonly string[], separator: string): boolean {
  const widths = lines.map((line) => line.split(separator).length);
  return (
    lines.length > 1 &&
    separator.trim() !== "" &&
    widths.every((width) => width > 2 && width === widths[0])
  );
}

/**
 * The separator that most lines have. Clues are full of punctuation and answers are not, so coming
 * first in a line counts too. `null` stands for the typed separators, which may be mixed.
 */
function bestDelimiter(lines: readonly string[]): { delimiter: string | null; reach: number } {
  const tallies = [null, ...DELIMITERS].map((delimiter) => ({ delimiter, reach: 0, score: 0 }));
  for (const line of lines) {
    const places = tallies.map(({ delimiter }) =>
      delimiter ? line.indexOf(delimiter) : line.replaceAll("\t", " ").search(TYPED_SEPARATOR),
    );
    const first = Math.min(...places.filter((place) => place >= 0));
    for (const [index, tally] of tallies.entries()) {
      const place = places[index]!;
      if (place < 0) continue;
      tally.reach += 1 / lines.length;
      tally.score += weightOf(line.slice(place, place + 2)) + (place === first ? 0.3 : 0);
    }
  }
  return tallies.reduce((best, tally) => (tally.score > best.score ? tally : best));
}

/** Prose has no tabs or pipes, and puts a space after its commas and semicolons. */
function weightOf(found: string): number {
  if (found.startsWith("\t")) return 2;
  if (found.startsWith("|")) return 1.4;
  return /^[,;] /.test(found) ? 0.65 : 1;
}
