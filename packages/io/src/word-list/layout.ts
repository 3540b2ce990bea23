import { InputError } from "@wordtangle/core";
import { quoted } from "../text/printable.ts";
import { isComment, isRule, linesOf, ROW_CHARACTERS, unpadded, unquoted } from "./lines.ts";
import {
  hasWeakMarkers,
  masked,
  splitTyped,
  TYPED_SEPARATOR,
  WEAK_SEPARATORS,
  withoutMarker,
} from "./typed.ts";

/** How lines divide into cells. */
export type Layout =
  | { readonly kind: "table"; readonly separator: string }
  | { readonly kind: "markdown" }
  | {
      readonly kind: "typed";
      readonly separators: readonly (RegExp | string)[];
      readonly weakMarkers: boolean;
    };

const DELIMITERS = ["\t", "|", ";", ",", "，"];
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
export function sampleLines(text: string): string[] {
  const lines: string[] = [];
  let characters = 0;
  for (const { text: line } of linesOf(text)) {
    if (isComment(line) || isRule(line) || unpadded(line) === "") continue;
    lines.push(line.slice(0, ROW_CHARACTERS));
    characters += line.length;
    if (lines.length === SAMPLE_LINES || characters > SAMPLE_CHARACTERS) break;
  }
  return lines;
}

/** Works out from a sample of lines how they divide, or how a given separator is meant. */
export function detectLayout(sample: readonly string[], given?: string): Layout {
  const share = (lines: readonly string[], test: (line: string) => boolean): number =>
    lines.filter(test).length / Math.max(1, lines.length);
  if ((given ?? "|") === "|" && share(sample, (line) => /^\s*\|.*\|\s*$/.test(line)) >= 0.5) {
    return { kind: "markdown" };
  }
  const weakMarkers = hasWeakMarkers(sample);
  const lines = sample
    .map((line) => (splitTyped(line, [TYPED_SEPARATOR]).length > 1 ? unquoted(line) : line))
    .join("\n")
    .replace(QUOTED_CELL, "_")
    .split("\n")
    .map((line) => masked(withoutMarker(line, weakMarkers)));
  if (given !== undefined) {
    const widths = new Set(lines.map((line) => line.split(given).length));
    const isTable =
      DELIMITERS.includes(given) ||
      (widths.size === 1 &&
        given.trim() !== "" &&
        lines.length > 1 &&
        !widths.has(2) &&
        !widths.has(1));
    if (isTable) return { kind: "table", separator: given };
    return { kind: "typed", separators: [` ${given} `, given], weakMarkers };
  }
  const best = bestDelimiter(lines);
  const weak = WEAK_SEPARATORS.find(
    (separator) => share(lines, (line) => separator.test(line)) >= 0.75,
  );
  if (best.delimiter && (best.reach >= 0.75 || !weak)) {
    // Padding tabs are trimmed from the lines above, but still keep columns apart.
    return { kind: "table", separator: best.delimiter };
  }
  const separators = weak && best.reach < 0.75 ? [weak, TYPED_SEPARATOR] : [TYPED_SEPARATOR];
  return { kind: "typed", separators, weakMarkers };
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
      // Prose has no tabs or pipes, and puts a space after its commas and semicolons.
      const isProse = /^[,;] /.test(line.slice(place, place + 2));
      const weight =
        tally.delimiter === "\t" ? 2 : tally.delimiter === "|" ? 1.4 : isProse ? 0.65 : 1;
      tally.reach += 1 / lines.length;
      tally.score += weight + (place === first ? 0.3 : 0);
    }
  }
  return tallies.reduce((best, tally) => (tally.score > best.score ? tally : best));
}

/**
 * What parts the entries of a list that is all on one line: "cat, dog, emu", or Quizlet's
 * "cat,pet;emu,bird". `null` for any other list.
 */
export function entrySeparatorOf(sample: readonly string[]): string | null {
  if (sample.length !== 1) return null;
  const line = masked(sample[0]!.trim());
  const pieces = (separator: string): string[] =>
    line
      .split(separator)
      .map((piece) => piece.trim())
      .filter(Boolean);
  const pairs = pieces(";");
  const isPair = (piece: string): boolean => piece.includes(",") || TYPED_SEPARATOR.test(piece);
  if (pairs.length > 1 && pairs.slice(0, 100).every(isPair)) return ";";
  if (TYPED_SEPARATOR.test(line.replaceAll("\t", " "))) return null;
  const separator = [...DELIMITERS, "、"].find((delimiter) => line.includes(delimiter)) ?? " ";
  const words = pieces(separator).map((piece) => piece.split(" ").length);
  const isList =
    words.length > (separator === " " ? 3 : 2) &&
    words.every((count) => count <= 3) &&
    words.filter((count) => count === 1).length > words.length / 2;
  return isList ? separator : null;
}
