import { answerLikeness } from "../answer.ts";
import { shareOf } from "../sheet.ts";
import { unquoted } from "./lines.ts";
import { hasWeakMarkers, masked, withoutMarker } from "./markers.ts";
import {
  DELIMITERS,
  findSeparator,
  repeatedSigns,
  type Separator,
  TYPED,
  TYPED_SEPARATOR,
  WEAK_SEPARATORS,
} from "./separators.ts";

/** A list with an entry on each line, and perhaps a clue after it. */
export interface TypedLayout {
  readonly kind: "typed";
  /** In order of preference. */
  readonly separators: readonly Separator[];
  readonly weakMarkers: boolean;
  /** Whether a line that ends in a colon heads a section, and is not an entry with no clue. */
  readonly sections: boolean;
}

/** How lines divide into cells. `separator` is what to pass as an option to have it again. */
export type Layout = ({ readonly kind: "table" | "markdown" } | TypedLayout) & {
  readonly separator: string;
  readonly isDoubtful?: boolean;
};

/** One way to divide the lines. */
interface Candidate {
  readonly name: string;
  readonly pattern: Separator;
  /** How unlikely it is to be mere punctuation: 1 for a dash or a tight comma. */
  readonly weight: (found: string) => number;
  readonly isDoubtful?: boolean;
}

const QUOTED_CELL = /(^|[\t,;|] ?)"(?:[^"]|""){0,5000}"(?= ?(?:[\t,;|]|$))/gm;
/** A separator lies near the start of its line, so no more than this is searched. */
const SEARCHED_CHARACTERS = 1_000;
const WEAK_WEIGHT = 0.9;
const FIRST_IN_LINE = 0.3;

/** Works out from a sample of lines how they divide, or how a given separator is meant. */
export function detectLayout(sample: readonly string[], given?: string): Layout {
  if ((given ?? "|") === "|" && isMarkdownTable(sample))
    return { kind: "markdown", separator: "|" };
  const weakMarkers = hasWeakMarkers(sample);
  const lines = sample
    .map((line) => (TYPED_SEPARATOR.test(line) ? unquoted(line) : line))
    .join("\n")
    .replace(QUOTED_CELL, "$1_")
    .split("\n")
    .map((line) => masked(withoutMarker(line, weakMarkers)).slice(0, SEARCHED_CHARACTERS));
  // A cloze is a whole sentence, so its punctuation separates nothing.
  const isCloze = shareOf(sample, (line) => /^[^\t,;|]*\{\{c\d+::/.test(line)) >= 0.5;
  const best = given === undefined && !isCloze ? bestOf(candidatesFor(lines), lines) : undefined;
  const separator = given ?? best?.name ?? "\t";
  if (DELIMITERS.includes(separator) || hasEvenColumns(lines, separator)) {
    return { kind: "table", separator };
  }
  const sections =
    shareOf(lines, (line) => line.endsWith(":")) <= 0.5 &&
    shareOf(lines, (line) => /^[^-–—=:]+:./.test(line)) < 0.25;
  const separators = separatorsNamed(separator);
  return {
    kind: "typed",
    separator,
    separators,
    weakMarkers,
    sections,
    isDoubtful: best?.isDoubtful,
  };
}

function isMarkdownTable(sample: readonly string[]): boolean {
  const isRow = (line: string): boolean => line.trim().startsWith("|") && line.trim().endsWith("|");
  return shareOf(sample, isRow) >= 0.5;
}

/** A line that lacks the list's own separator may still have a dash or a colon. */
function separatorsNamed(name: string): Separator[] {
  if (name === "none") return [];
  if (name === TYPED) return [TYPED_SEPARATOR];
  const weak = WEAK_SEPARATORS.find((each) => each.name === name);
  return weak ? [weak.pattern, TYPED_SEPARATOR] : [` ${name} `, name, TYPED_SEPARATOR];
}

/** Whether every line has the same number of cells, and more than a word and a clue. */
function hasEvenColumns(lines: readonly string[], separator: string): boolean {
  const widths = lines.map((line) => line.split(separator).filter(Boolean).length);
  const isSign = !/^[\s\p{L}]/u.test(separator);
  const isLeader = lines.some((line) => line.includes(separator + separator[0]));
  return (
    lines.length > 1 &&
    isSign &&
    !(separator.length > 1 && isLeader) &&
    widths.every((width) => width > 2 && width === widths[0])
  );
}

function candidatesFor(lines: readonly string[]): Candidate[] {
  const reach = (pattern: Separator): number =>
    shareOf(lines, (line) => findSeparator(line, pattern));
  const weak = WEAK_SEPARATORS.filter(
    ({ pattern, proof = pattern }) => reach(pattern) >= 0.75 && reach(proof) >= 0.5,
  );
  const signs = repeatedSigns(lines);
  return [
    // A tab is weighed as the delimiter of a table.
    { name: TYPED, pattern: TYPED_SEPARATOR, weight: (found) => Number(found[0] !== "\t") },
    ...DELIMITERS.map((name) => ({ name, pattern: name, weight: weightOf })),
    ...(signs ? [{ name: signs, pattern: signs, weight: () => 1.1 }] : []),
    ...weak.map((each) => ({ ...each, weight: () => WEAK_WEIGHT })),
  ];
}

/** Prose has no tabs or pipes, and puts a space after its commas and semicolons. */
function weightOf(found: string): number {
  if (found.startsWith("\t")) return 2;
  if (found.startsWith("|")) return 1.4;
  return /^[,;] /.test(found) ? 0.65 : 1;
}

/**
 * Scores each way of dividing the lines. A line counts for a separator by its weight, and by how
 * much like an answer the text beside it looks. Clues are full of punctuation and answers are not,
 * so being the first punctuation in a line counts too.
 */
function bestOf(candidates: readonly Candidate[], lines: readonly string[]): Candidate {
  const scores = candidates.map(() => 0);
  for (const line of lines) {
    const places = candidates.map(({ pattern }) => findSeparator(line, pattern));
    const weights = candidates.map(({ weight }, at) => {
      const start = places[at]?.[0];
      return start === undefined ? 0 : weight(line.slice(start, start + 2));
    });
    const isPunctuation = (at: number): boolean => weights[at]! > 0 && weights[at] !== WEAK_WEIGHT;
    const first = Math.min(
      ...places.flatMap((place, at) => (isPunctuation(at) ? [place![0]] : [])),
    );
    for (const [at, place] of places.entries()) {
      const weight = weights[at]!;
      if (!place || weight === 0) continue;
      const isFirst = isPunctuation(at) && place[0] <= first + 1;
      // A table's answers may be in any column, so its first cell proves nothing.
      const isTable = weight >= 1 && DELIMITERS.includes(candidates[at]!.name);
      const likeness = isTable ? 1 : likenessBeside(line, place, weight >= 1);
      scores[at]! += (weight + (isFirst ? FIRST_IN_LINE : 0)) * (0.5 + likeness / 2);
    }
  }
  return candidates[scores.indexOf(Math.max(...scores))]!;
}

function likenessBeside(line: string, [start, end]: [number, number], orAfter: boolean): number {
  const before = line.slice(0, start);
  // A number stands before many a first word, and says nothing either way.
  const likeness = /\p{L}/u.test(before) ? answerLikeness(before) : 1;
  return orAfter && likeness < 1 ? Math.max(likeness, answerLikeness(line.slice(end))) : likeness;
}
