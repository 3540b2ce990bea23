import { isGroupLabel } from "../group-label.ts";
import { filled, PLAIN_HEADING, type Row, shareOf } from "../sheet.ts";
import { unpadded, unquoted } from "../text/lines.ts";
import { roleOf } from "./header-words.ts";

/** Gives a row its `heading` if it is one. It must see every row, in order. */
export type MarkHeading = (row: Row) => Row;

/** Which rows may be headings by their looks alone: none, the bold or underlined, or any. */
type Looks = "never" | "drawn" | "any";

const LONGEST_HEADING = 60;
const MOST = 0.7;

const isLowerCase = (text = ""): boolean => /^\p{Ll}/u.test(text);
const isCapitals = (text = ""): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

/**
 * Learns from a sample which rows head a group. "Week 2" does so anywhere. A word such as "Animals"
 * does only where it stands out from the rows around it, and the list begins with another like it.
 */
export function learnHeadings(sample: readonly Row[], isTyped: boolean): MarkHeading {
  const rows = sample.filter((row) => !row.heading && !row.fault);
  const most = (test: (row: Row, at: number) => unknown): boolean =>
    rows.filter(test).length >= MOST * rows.length - 2 &&
    rows.filter(test).length > rows.length / 2;
  const usual = {
    clued: most((row) => filled(row).length > 1),
    marked: most((row) => row.marked),
    lowerCase: most((row) => isLowerCase(filled(row)[0])),
    mixedCase: most((row) => !isCapitals(filled(row)[0])),
    plain: most((row) => !row.emphasised),
    close: most((row, at) => row.line <= (rows[at - 1]?.line ?? 0) + 1),
  };
  // In a typed list, "Week 1: rain" on every line is a word beside its week.
  const mayHaveTopic = isTyped && shareOf(rows, (row) => isGroupLabel(filled(row)[0] ?? "")) <= 0.5;

  const standsOut = (row: Row, text: string, previousLine: number): boolean => {
    const evidence = [
      usual.close && (previousLine === 0 || row.line > previousLine + 1),
      usual.clued,
      usual.marked,
      (usual.lowerCase && !isLowerCase(text)) || (usual.mixedCase && isCapitals(text)),
    ];
    const isDrawn = (usual.plain && row.emphasised) || (usual.clued && text.endsWith(":"));
    return isDrawn || (!isLowerCase(text) && evidence.filter(Boolean).length >= 2);
  };
  const labelOf = (row: Row, text: string, isLone: boolean): string | false => {
    if (isGroupLabel(text)) return isLone ? text : mayHaveTopic && unquoted(unpadded(row.text));
    // "1. Woche" was taken for a numbered entry.
    const isOrdinal = isLone && !!row.marked && !usual.marked && /^\d+\. \S+$/.test(row.text);
    return isOrdinal && isGroupLabel(row.text) && row.text;
  };
  const marker = (looks: Looks): MarkHeading => {
    let previousLine = 0;
    return (row) => {
      const above = previousLine;
      previousLine = row.line;
      const isBareWord = looks === "never" && row.cells.length === 1 && !/[\d 第]/.test(row.text);
      if (row.heading || row.fault || isBareWord) return row;
      const [text = "", ...more] = filled(row);
      const label = labelOf(row, text, more.length === 0);
      if (label) return headed(row, label);
      if (looks === "never" || more.length > 0 || row.marked) return row;
      if (text.length > LONGEST_HEADING || /[.!?]$/.test(text)) return row;
      const isDrawn = usual.plain && row.emphasised && !isLowerCase(text) && !roleOf(text);
      return (looks === "drawn" ? isDrawn : standsOut(row, text, above)) ? headed(row, text) : row;
    };
  };

  const tried = sample.map(marker("any"));
  const places = [...tried.keys()].filter((at) => tried[at]!.heading && !sample[at]!.heading);
  const isNumbered = sample.map(marker("never")).filter((row, at) => row !== sample[at]).length > 1;
  const byLooks =
    !isNumbered &&
    !isTitleAndNames(sample, places) &&
    places.filter((at) => tried[at + 1] && !tried[at + 1]!.heading).length > 1 &&
    places[0]! <= 2 &&
    !sample.slice(0, places[0]).some((row) => isLowerCase(row.text) && filled(row).length === 1) &&
    rows.length - places.length >= 2 * (places.length - 1) + 1;
  const isHeaded = isNumbered || sample.filter((row) => row.heading).length > 1;
  return marker(byLooks ? "any" : isHeaded ? "drawn" : "never");
}

/** A title over the only header is no model for names further down that merely lack a clue. */
function isTitleAndNames(sample: readonly Row[], [first = -1, ...others]: number[]): boolean {
  const isHeader = (row: Row | undefined): boolean =>
    !!row && filled(row).length > 1 && filled(row).some((cell) => roleOf(cell));
  const isPlain = (at: number): boolean => {
    const { line, emphasised, cells } = sample[at]!;
    const isApart = line > sample[at - 1]!.line + 1;
    return !isApart && !emphasised && !cells[0]?.endsWith(":") && !isHeader(sample[at + 1]);
  };
  return isHeader(sample[first + 1]) && others.every(isPlain);
}

function headed(row: Row, text: string): Row {
  return { ...row, heading: { text: text.replace(/:$/, ""), level: PLAIN_HEADING } };
}
