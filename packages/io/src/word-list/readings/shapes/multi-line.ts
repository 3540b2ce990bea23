import { message } from "@wordtangle/core";
import { isShortAnswer, withoutArticle } from "../../answer.ts";
import { shareOf, withNext } from "../../collections.ts";
import { isGroupLabel } from "../../language/group-label.ts";
import { namesAnswers, roleOf } from "../../language/header-words.ts";
import { partOfSpeechNamed } from "../../language/part-of-speech.ts";
import { countWords, isLatin } from "../../language/writing.ts";
import { isWrapped } from "../../tables/lines.ts";
import { withoutMarker } from "../../tables/markers.ts";
import { markdownToText } from "../../tables/markup.ts";
import {
  filled,
  firstCell,
  isParted,
  mayBeEntry,
  type Row,
  type Settings,
  type Table,
} from "../../tables/table.ts";
import { isSmallPrint } from "../rows/habits.ts";

/** Whether a row begins the next entry, given the lines of the one before. */
type StartsEntry = (row: Row, block: readonly Row[], next?: Row) => boolean;

const MOST_LINES = 7;
const HAS_COLUMNS = /[\t|]|[,;]\S|\S {3,}\S|[a-z] {2}\S/;
const SHORT_NAMES = new Map([
  ["q", "Question"],
  ["a", "Answer"],
]);

const isIndented = ({ text }: Row): boolean => /^\s/.test(text);
const hasArticle = (text: string): boolean => withoutArticle(text) !== text;
const isWord = (row: Row): boolean => filled(row).length === 1 && isShortAnswer(textOf(row));
const isProse = (row: Row | undefined): boolean => !!row && countWords(textOf(row)) >= 3;

const byIndent: StartsEntry = (row) => !isIndented(row);
const byMarker: StartsEntry = (row, [head]) =>
  row.marker !== undefined && (head!.marker ?? row.marker) === row.marker;
const byQuestion: StartsEntry = (row) => /\?$|___/.test(row.text);
const byHeading: StartsEntry = (row) => !!row.heading;
const byGap: StartsEntry = (row) => !!row.afterGap;
/** Entries of a fixed number of lines. A word above a clue always starts one, even after a title. */
const byLineCount =
  (lines: number): StartsEntry =>
  (row, block, next) =>
    block.length === lines || (isWord(row) && (isProse(next) || !!row.afterGap) && !next?.afterGap);
const inPairs: StartsEntry = (_, block) => block.length === 2;
/** Where two fit equally well, the earlier is taken. */
const RULES: readonly StartsEntry[] = [
  byIndent,
  byMarker,
  byHeading,
  byGap,
  byQuestion,
  byLineCount(2),
  byLineCount(3),
  inPairs,
];

/**
 * The table of a list that gives each entry several lines: a word over its clue, or labelled
 * fields.
 */
export function multiLineEntries(
  table: Table,
  sample: readonly Row[],
  settings: Settings,
): Table | null {
  const fields = fieldsIn(sample);
  const isRecords =
    shareOf(sample, (row) => fields.includes(fieldOf(row)!)) >= 0.7 && fields.some(namesAnswers);
  if (isRecords) {
    const starts: StartsEntry = (row, block) => {
      const field = fieldOf(row);
      return (
        !field || field === fields[0] || block.some((each) => (fieldOf(each) ?? field) === field)
      );
    };
    return {
      ...reshaped(table, starts, fields, () => true),
      signs: { ...table.signs, reshaped: 0.3 },
    };
  }
  const mayAlternate = table.isTyped && !table.isRunOn && settings.separator === undefined;
  if (!(settings.alternateLines ?? mayAlternate)) return null;
  const fits = RULES.map((starts) => fitOf(sample.slice(0, 200), starts));
  const fit = Math.max(...fits);
  if (fit === 0 && !settings.alternateLines) return null;
  const english = "Every second line was read as the clue to the line above it.";
  const starts = fit > 0 ? RULES[fits.indexOf(fit)]! : inPairs;
  const names = fields.length > 0 ? ["", ...fields] : [];
  return {
    ...reshaped(table, starts, names, learnEntryTest([...blocksOf(sample, starts)])),
    signs: { parted: 1.3 * fit, reshaped: settings.alternateLines ? 10 : 0.3 },
    guesses: { ...table.guesses, alternateLines: true },
    notes: [...(table.notes ?? []), message("list.alternate-lines", {}, english)],
  };
}

/** "Meaning", in "Meaning: a pet". */
function fieldOf(row: Row): string | undefined {
  const [first = "", value] = filled(row);
  const name = SHORT_NAMES.get(first.toLowerCase().replace(/ ?\d+$/, "")) ?? first;
  const isNamed = value && name.length < 30 && roleOf(name);
  return isNamed ? name[0]!.toUpperCase() + name.slice(1).toLowerCase() : undefined;
}

function fieldsIn(sample: readonly Row[]): string[] {
  const all = sample.flatMap((row) => fieldOf(row) ?? []);
  return [...new Set(all)]
    .filter((field) => all.indexOf(field) < all.lastIndexOf(field))
    .slice(0, MOST_LINES);
}

/** A whole line, though a comma or a colon may have parted it. */
function textOf(row: Row): string {
  const cells = filled(row);
  if (fieldOf(row)) return cells.slice(1).join(", ");
  if (row.heading) return withoutMarker(row.heading.text);
  return cells.length === 1 ? cells[0]! : markdownToText(withoutMarker(row.text));
}

function* blocksOf(rows: Iterable<Row>, starts: StartsEntry): Generator<Row[], undefined> {
  let block: Row[] = [];
  for (const [row, next] of withNext(rows)) {
    const isDivider = row.fault || (row.heading && starts !== byHeading) || isGroupLabel(row.text);
    const isOver =
      block.length === MOST_LINES ||
      (block.length > 1 && row.afterGap && starts !== byHeading && !fieldOf(row));
    if (block.length > 0 && (isDivider || isOver || starts(row, block, next))) {
      yield block;
      block = [];
    }
    if (isDivider) yield [row];
    else block.push(row);
  }
  if (block.length > 0) yield block;
}

/** The share of the lines that a rule gathers into entries; 0 unless that is nearly all. */
function fitOf(sample: readonly Row[], starts: StartsEntry): number {
  const blocks = [...blocksOf(sample, starts)].filter(
    ([head, second]) => second || (mayBeEntry(head!) && !isGroupLabel(head!.text)),
  );
  const arePairs =
    starts === byGap &&
    blocks.filter(({ length }) => length === 2).length >= Math.max(4, blocks.length - 1);
  // A blank line ends an entry, except in a list that is double-spaced.
  const isSpaced = starts === byHeading || shareOf(sample, (row) => row.afterGap) > 0.8;
  const good = blocks.filter(
    (block) => isWordOverClue(block, arePairs) && (isSpaced || !block[1]!.afterGap),
  );
  const isEnough =
    good.length > Math.max(1, blocks.length / 2) && good.length >= 0.8 * (blocks.length - 2);
  return isEnough ? good.flat().length / blocks.flat().length : 0;
}

/** Whether the first of these lines and the second differ as a word and its clue do. */
function isWordOverClue([head, second, ...more]: readonly Row[], arePairs: boolean): boolean {
  if (!second || isParted(head!)) return false;
  if (more.length > 0 && partOfSpeechNamed(textOf(second)))
    return isWordOverClue([head!, ...more], arePairs);
  const [above, below] = [textOf(head!), textOf(second)];
  const [upper, lower] = [countWords(above), countWords(below)];
  const hasOwnClue = isParted(second) && !fieldOf(second) && isShortAnswer(firstCell(second));
  const isAnotherEntry =
    hasOwnClue || (second.marker === "number" && !head!.heading && head!.marker !== "bullet");
  if (
    isAnotherEntry ||
    isSmallPrint(second) ||
    HAS_COLUMNS.test(above) ||
    more.slice(0, -1).some(isWord)
  )
    return false;
  const isMarkedOff = more.length === 0 && (arePairs || (isIndented(second) && !isIndented(head!)));
  const differInLength =
    ((isWord(head!) || (!!head!.heading && upper <= 3 && below.endsWith("."))) && lower >= 3) ||
    (upper <= 7 && lower >= upper + 3) ||
    (upper >= 4 && isWord(second));
  const isTranslation =
    isLatin(above) !== isLatin(below) || (hasArticle(above) && !hasArticle(below));
  return isMarkedOff || differInLength || isTranslation || !!fieldOf(second);
}

/** Learns to tell an entry from the lines of a title or a footer, which a rule gathers as well. */
function learnEntryTest(sample: readonly Row[][]): (block: readonly Row[]) => boolean {
  const heads = sample.flatMap(([head, second]) => (second ? [head!] : []));
  const level = heads[heads.length >> 1]?.heading?.level;
  const areWords = shareOf(heads, isWord) > 0.6;
  return (block) =>
    block[0]!.heading?.level === level &&
    !(block[1] && isSmallPrint(block[1])) &&
    (!areWords || level !== undefined || isWord(block[0]!) || isWordOverClue(block, false));
}

/** The table with a row for each block of lines. A field in `names` goes to its own column. */
function reshaped(
  table: Table,
  starts: StartsEntry,
  names: readonly string[],
  isEntry: (block: readonly Row[]) => boolean,
): Table {
  function* rows(): Generator<Row, undefined> {
    let isAtTop = true;
    for (const block of blocksOf(table.rows(), starts)) {
      const head = block[0]!;
      if ((block.length === 1 && !names.includes(fieldOf(head)!)) || !isEntry(block)) {
        // A title may have a colon in it, and a footer a dash.
        const isWhole = (isAtTop || block.length > 1) && mayBeEntry(head);
        yield* isWhole ? block.map((row) => ({ ...row, cells: [textOf(row)] })) : block;
        continue;
      }
      isAtTop = false;
      yield { ...head, cells: cellsOf(block, names), heading: undefined };
    }
  }
  return { ...table, rows, names, delimiter: undefined, isTyped: false };
}

/** A cell for each line of an entry, but for one that only continues the line above. */
function cellsOf(block: readonly Row[], names: readonly string[]): string[] {
  const cells = names.map(() => "");
  let place = 0;
  for (const [at, row] of block.entries()) {
    if (place > 0 && !fieldOf(row) && !row.marker && isWrapped(block[at - 1]!.text, row.text)) {
      cells[place] += ` ${textOf(row)}`;
    } else {
      const named = at === 0 && !names[0] ? 0 : names.indexOf(fieldOf(row)!);
      place = named < 0 ? cells.length : named;
      cells[place] = textOf(row);
    }
  }
  return cells;
}
