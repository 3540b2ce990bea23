import { shareOf } from "../collections.ts";
import { ranked, type Signs } from "../score.ts";
import { isWrapped, unquoted } from "./lines.ts";
import { hasWeakMarkers, withoutMarker, withoutSignsInBrackets } from "./markers.ts";
import {
  DELIMITERS,
  findSeparator,
  repeatedSigns,
  type Separator,
  TYPED,
  TYPED_SEPARATOR,
  WEAK_SEPARATORS,
} from "./separators.ts";

/** One way to divide lines into cells. */
export interface Split {
  /** A typed line has an entry, and perhaps a clue after it. */
  readonly kind: "table" | "markdown" | "lined-up" | "typed";
  /** The value of the `separator` option that chooses it. */
  readonly name: string;
  /** What to try on a typed line, in order. */
  readonly separators: readonly Separator[];
  readonly weakMarkers: boolean;
  readonly signs: Signs;
}

interface Candidate {
  readonly name: string;
  readonly pattern: Separator;
  /** How unlikely it is to be mere punctuation: 1 for a dash or a tight comma. */
  readonly weight: (found: string) => number;
  readonly isDoubtful?: boolean;
}

const QUOTED_CELL = /(^(?:\d+[.)] ?|[-*•] )?|[\t,;|] ?)"(?:[^"]|""){0,5000}"(?= ?(?:[\t,;|]|$))/gm;
/** A separator lies near the start of its line, so no more than this is searched. */
const SEARCHED_CHARACTERS = 1_000;
/** The weight of each of `WEAK_SEPARATORS`. */
const WEAK_WEIGHT = 0.9;
/** A run of underscores is more often a blank to fill in. */
const BLANK_WEIGHT = 0.4;
/** What a separator gains on a line by being its first punctuation. */
const FIRST_IN_LINE = 0.3;
const MOST_SPLITS = 3;

/** The ways in which a sample of lines may divide, or the way that a given separator is meant. */
export function splitsOf(sample: readonly string[], given?: string): Split[] {
  const weakMarkers = hasWeakMarkers(sample);
  if ((given ?? "|") === "|" && isMarkdownTable(sample))
    return [{ kind: "markdown", name: "|", separators: [], weakMarkers, signs: {} }];
  // The wrapped end of a clue has no separator, and must not count against one.
  const isRestOfLine = (line: string, at: number): boolean =>
    at > 0 &&
    !line.trim().includes("  ") &&
    ((/^[\p{L} ]+\.$/u.test(line) && isWrapped(sample[at - 1]!, line)) ||
      (/^\s+\p{L}.*\.$/u.test(line) && /^\S+(?: +\S+){4}/.test(sample[at - 1]!)));
  const lines = sample
    .filter((line, at) => !isRestOfLine(line, at))
    .map((line) => (TYPED_SEPARATOR.test(line) ? unquoted(line) : line))
    .join("\n")
    .replace(QUOTED_CELL, "$1x")
    .split("\n")
    .map((line) =>
      withoutSignsInBrackets(withoutMarker(line, weakMarkers)).slice(0, SEARCHED_CHARACTERS),
    );
  const split = (name: string, signs: Signs = {}): Split => {
    const kind = DELIMITERS.includes(name) || hasEvenColumns(lines, name) ? "table" : "typed";
    if (name === "spaces" && isLinedUp(lines))
      return { kind: "lined-up", name, separators: [], weakMarkers, signs };
    return { kind, name, separators: separatorsNamed(name), weakMarkers, signs };
  };
  // A cloze is a whole sentence, so its punctuation separates nothing.
  const isCloze = shareOf(sample, (line) => /^[^\t,;|]*\{\{c\d+::/.test(line)) >= 0.5;
  if (given !== undefined || isCloze) return [split(given ?? "\t")];
  const candidates = candidatesFor(lines);
  const strengths = strengthsOf(candidates, lines);
  const all = candidates.map(({ name, isDoubtful }, at) =>
    split(name, { parted: strengths[at], couldBePhrases: isDoubtful }),
  );
  // Typed lines are always a candidate, since they need no separator at all.
  return ranked(all, ({ signs }) => signs)
    .filter(({ choice, score }, at) => choice.name === TYPED || (score > 0 && at < MOST_SPLITS))
    .map(({ choice }) => choice);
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

/** Whether the lines have the same number of cells, and more than a word and a clue. */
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

/** Whether runs of spaces make three columns or more. */
function isLinedUp(lines: readonly string[]): boolean {
  return (
    shareOf(lines, (line) =>
      /[^\s.:–—-](?: {2,}|\u3000)\S.*[^\s.](?: {2,}|\u3000)\S/.test(line.slice(0, 200)),
    ) > 0.6
  );
}

function candidatesFor(lines: readonly string[]): Candidate[] {
  // A title and a note have no separator, and in a short list they are a large share of it.
  const shareWith = (pattern: Separator): number =>
    lines.filter((line) => findSeparator(line, pattern)).length /
    (lines.length > 6 ? lines.length - 2 : lines.length);
  // A letter or a page may have as many lines around the list as in it.
  const fillsBlock = (pattern: Separator): boolean => {
    const marks = lines.map((line) => (findSeparator(line, pattern) ? "x" : " ")).join("");
    return marks.includes("x".repeat(Math.max(4, lines.length / 2)));
  };
  const weak = WEAK_SEPARATORS.filter(
    ({ pattern, proof = pattern }) =>
      (shareWith(pattern) >= 0.75 || fillsBlock(pattern)) && shareWith(proof) >= 0.5,
  );
  const delimiters = DELIMITERS.filter(
    (name) =>
      shareWith(name) >= 0.4 ||
      lines.some((line) => `${line} `.replaceAll(`${name} `, "").includes(name)),
  );
  const signs = repeatedSigns(lines);
  return [
    // A tab is weighed as the delimiter of a table.
    { name: TYPED, pattern: TYPED_SEPARATOR, weight: (found) => Number(found[0] !== "\t") },
    ...delimiters.map((name) => ({ name, pattern: name, weight: weightOf })),
    ...(signs
      ? [{ name: signs, pattern: signs, weight: () => (signs === "__" ? BLANK_WEIGHT : 1.1) }]
      : []),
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
 * Each separator's mean weight over the lines. Clues are full of punctuation and answers are not,
 * so being the first punctuation in a line counts too.
 */
function strengthsOf(candidates: readonly Candidate[], lines: readonly string[]): number[] {
  const strengths = candidates.map(() => 0);
  for (const line of lines) {
    const found = candidates.map(({ pattern, weight }) => {
      const start = findSeparator(line, pattern)?.[0] ?? -1;
      const worth = start < 0 ? 0 : weight(line.slice(start, start + 2));
      return { worth, start: worth > 0 && worth !== WEAK_WEIGHT ? start : Infinity };
    });
    const first = Math.min(line.length, ...found.map(({ start }) => start));
    for (const [at, { worth, start }] of found.entries())
      strengths[at]! += (worth + (start <= first + 1 ? FIRST_IN_LINE : 0)) / lines.length;
  }
  return strengths;
}
