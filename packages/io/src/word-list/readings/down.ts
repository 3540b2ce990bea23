import { message } from "@wordtangle/core";
import { answerLikeness, withoutArticle } from "../answer.ts";
import { isGroupLabel } from "../language/group-label.ts";
import { roleOf } from "../language/header-words.ts";
import { partOfSpeechNamed } from "../language/part-of-speech.ts";
import { isWrapped } from "../tables/lines.ts";
import { withoutMarker } from "../tables/markers.ts";
import { markdownToText } from "../tables/markup.ts";
import { filled, type Row, type Settings, shareOf, type Table, withNext } from "../tables/table.ts";
import { isSmallPrint, wordsIn } from "./habits.ts";

/** Whether a row begins the next entry, given the lines of the one before. */
type StartsEntry = (row: Row, block: readonly Row[], next?: Row) => boolean;

const MOST_LINES = 7;
const SHORT_NAMES = new Map([
  ["q", "Question"],
  ["a", "Answer"],
]);

const isIndented = ({ text }: Row): boolean => /^\s/.test(text);
const isLatin = (text: string): boolean => /^\P{L}*\p{sc=Latin}/u.test(text);
const hasArticle = (text: string): boolean => withoutArticle(text) !== text;
const isWord = (row: Row): boolean => filled(row).length === 1 && answerLikeness(textOf(row)) > 0.5;
const isProse = (row: Row | undefined): boolean => !!row && wordsIn(textOf(row)) >= 3;

const byHeading: StartsEntry = (row) => !!row.heading;
const byGap: StartsEntry = (row) => !!row.afterGap;
/** Entries of a fixed number of lines. A word above a clue always starts one, even after a title. */
const inTurns =
  (lines: number): StartsEntry =>
  (row, block, next) =>
    block.length === lines || (isWord(row) && (isProse(next) || !!row.afterGap) && !next?.afterGap);
const inPairs: StartsEntry = (_, block) => block.length === 2;
/** Where two fit equally well, the earlier is taken. */
const RULES: readonly StartsEntry[] = [
  (row) => !isIndented(row),
  (row, [head]) => row.marker !== undefined && (head!.marker ?? row.marker) === row.marker,
  byHeading,
  byGap,
  (row) => /\?$|___/.test(row.text),
  inTurns(2),
  inTurns(3),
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
  const labels = labelsIn(sample);
  const isRecords =
    shareOf(sample, (row) => labels.includes(labelOf(row)!)) >= 0.7 && labels.some(namesWords);
  if (isRecords) {
    const starts: StartsEntry = (row, block) => {
      const label = labelOf(row);
      return (
        !label || label === labels[0] || block.some((each) => (labelOf(each) ?? label) === label)
      );
    };
    return {
      ...reshaped(table, starts, labels, () => true),
      signs: { ...table.signs, reshaped: 0.3 },
    };
  }
  const isRunOn = (table.guesses?.entrySeparator ?? "none") !== "none";
  if (!(settings.alternateLines ?? (table.isTyped && !isRunOn && settings.separator === undefined)))
    return null;
  const fits = RULES.map((starts) => fitOf(sample.slice(0, 200), starts));
  const fit = Math.max(...fits);
  if (fit === 0 && !settings.alternateLines) return null;
  const english = "Every second line was read as the clue to the line above it.";
  const starts = fit > 0 ? RULES[fits.indexOf(fit)]! : inPairs;
  const names = labels.length > 0 ? ["", ...labels] : [];
  return {
    ...reshaped(table, starts, names, learnBlocks([...blocksOf(sample, starts)])),
    signs: { parted: 1.3 * fit, reshaped: settings.alternateLines ? 10 : 0.3 },
    guesses: { ...table.guesses, alternateLines: true },
    notes: [...(table.notes ?? []), message("list.alternate-lines", {}, english)],
  };
}

const namesWords = (label: string): boolean =>
  roleOf(label) === "word" || roleOf(label) === "answer";

/** "Meaning", in "Meaning: a pet". */
function labelOf(row: Row): string | undefined {
  const [first = "", value] = filled(row);
  const name = SHORT_NAMES.get(first.toLowerCase().replace(/ ?\d+$/, "")) ?? first;
  const isNamed = value && name.length < 30 && roleOf(name);
  return isNamed ? name[0]!.toUpperCase() + name.slice(1).toLowerCase() : undefined;
}

function labelsIn(sample: readonly Row[]): string[] {
  const all = sample.flatMap((row) => labelOf(row) ?? []);
  return [...new Set(all)]
    .filter((label) => all.indexOf(label) < all.lastIndexOf(label))
    .slice(0, MOST_LINES);
}

/** A whole line, though a comma or a colon may have parted it. */
function textOf(row: Row): string {
  const cells = filled(row);
  if (labelOf(row)) return cells.slice(1).join(", ");
  if (row.heading) return withoutMarker(row.heading.text, false);
  return cells.length === 1 ? cells[0]! : markdownToText(withoutMarker(row.text, false));
}

function* blocksOf(rows: Iterable<Row>, starts: StartsEntry): Generator<Row[], undefined> {
  let block: Row[] = [];
  for (const [row, next] of withNext(rows)) {
    const isDivider = row.fault || (row.heading && starts !== byHeading) || isGroupLabel(row.text);
    const isOver =
      block.length === MOST_LINES ||
      (block.length > 1 && row.afterGap && starts !== byHeading && !labelOf(row));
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
    ([head, second]) => second || !(head!.fault || head!.heading || isGroupLabel(head!.text)),
  );
  const arePairs =
    starts === byGap &&
    blocks.filter(({ length }) => length === 2).length >= Math.max(4, blocks.length - 1);
  // A blank line ends an entry, except in a list that is double-spaced.
  const isSpaced = starts === byHeading || shareOf(sample, (row) => row.afterGap) > 0.8;
  const good = blocks.filter(
    (block) => isEntry(block, arePairs) && (isSpaced || !block[1]!.afterGap),
  );
  const isEnough =
    good.length > Math.max(1, blocks.length / 2) && good.length >= 0.8 * (blocks.length - 2);
  return isEnough ? good.flat().length / blocks.flat().length : 0;
}

/** Whether the first of these lines and the second differ as a word and its clue do. */
function isEntry([head, second, ...more]: readonly Row[], arePairs: boolean): boolean {
  if (!second || filled(head!).length > 1) return false;
  if (more.length > 0 && partOfSpeechNamed(textOf(second)))
    return isEntry([head!, ...more], arePairs);
  const [above, below] = [textOf(head!), textOf(second)];
  const [upper, lower] = [wordsIn(above), wordsIn(below)];
  const hasOwnClue =
    filled(second).length > 1 && !labelOf(second) && answerLikeness(filled(second)[0]!) > 0.6;
  const isAnotherEntry =
    hasOwnClue || (second.marker === "number" && !head!.heading && head!.marker !== "bullet");
  if (
    isAnotherEntry ||
    isSmallPrint(second) ||
    /[\t|]|[,;]\S|\S {3,}\S|[a-z] {2}\S/.test(above) ||
    more.slice(0, -1).some(isWord)
  )
    return false;
  const isMarkedOff = more.length === 0 && (arePairs || (isIndented(second) && !isIndented(head!)));
  const differ =
    ((isWord(head!) || (!!head!.heading && upper <= 3 && below.endsWith("."))) && lower >= 3) ||
    (upper <= 7 && lower >= upper + 3) ||
    (upper >= 4 && isWord(second));
  const isTranslation =
    isLatin(above) !== isLatin(below) || (hasArticle(above) && !hasArticle(below));
  return isMarkedOff || differ || isTranslation || !!labelOf(second);
}

/** Learns to tell an entry from the lines of a title or a footer, which a rule gathers as well. */
function learnBlocks(sample: readonly Row[][]): (block: readonly Row[]) => boolean {
  const heads = sample.flatMap(([head, second]) => (second ? [head!] : []));
  const level = heads[heads.length >> 1]?.heading?.level;
  const areWords = shareOf(heads, isWord) > 0.6;
  return (block) =>
    block[0]!.heading?.level === level &&
    !(block[1] && isSmallPrint(block[1])) &&
    (!areWords || level !== undefined || isWord(block[0]!) || isEntry(block, false));
}

/** `names` are the labels of lines, which go each to its own column. */
function reshaped(
  table: Table,
  starts: StartsEntry,
  names: readonly string[],
  isOne: (block: readonly Row[]) => boolean,
): Table {
  function* rows(): Generator<Row, undefined> {
    let isAtTop = true;
    for (const block of blocksOf(table.rows(), starts)) {
      const head = block[0]!;
      if ((block.length === 1 && !names.includes(labelOf(head)!)) || !isOne(block)) {
        // A title may have a colon in it, and a footer a dash.
        const isWhole = (isAtTop || block.length > 1) && !head.fault && !head.heading;
        yield* isWhole ? block.map((row) => ({ ...row, cells: [textOf(row)] })) : block;
        continue;
      }
      isAtTop = false;
      const cells = names.map(() => "");
      let place = 0;
      for (const [at, row] of block.entries()) {
        if (
          at > 0 &&
          place > 0 &&
          !labelOf(row) &&
          !row.marker &&
          isWrapped(block[at - 1]!.text, row.text)
        ) {
          cells[place] += ` ${textOf(row)}`;
          continue;
        }
        const named = at === 0 && !names[0] ? 0 : names.indexOf(labelOf(row)!);
        place = named < 0 ? cells.length : named;
        cells[place] = textOf(row);
      }
      yield { ...head, cells, heading: undefined };
    }
  }
  return { ...table, rows, names, delimiter: undefined, isTyped: false };
}
