import { message } from "@wordtangle/core";
import { shareOf, withNext } from "../../collections.ts";
import { isGroupLabel } from "../../language/group-label.ts";
import { countWords } from "../../language/writing.ts";
import { scoreOf } from "../../score.ts";
import { asTyped } from "../../tables/lines.ts";
import { filled, firstCell, mayBeEntry, PLAIN_HEADING, type Row } from "../../tables/table.ts";
import { type Habits, keepsHabits, SIGNING_OFF, signsOfAside } from "./habits.ts";

/** A row, and how much more it is like a title, a heading or a remark than like an entry. */
export type ScoredRow = Row & { readonly score?: number };

/**
 * Which rows may be headings by their looks: none, those that are drawn as one, or any that stand
 * out.
 */
export type GuessedHeadings = "none" | "drawn" | "any";

const REMARK = message("list.row-remark", {}, "The line reads as a remark, not as an entry.");
/** In a list that has headings already, this lower score is enough for another. */
const LIKE_OTHER_HEADINGS = -0.5;
const LONGEST_HEADING = 60;
const RUN_OF_ENTRIES = 4;
const LONGEST_LETTER = 300;

/** Marks the headings that say what they are, as "Week 2" does, and drops mere comments. */
export function learnPlainHeadings(
  sample: readonly Row[],
  isTyped: boolean,
): (row: Row) => Row | null {
  const isHash = (row: Row | undefined): boolean =>
    !!row?.heading?.isComment && row.heading.level === 1;
  // A line after one "#" is only a comment, unless the list is Markdown or is divided by them.
  const isMarkdown = sample.some((row) => /^(?:#{2,6} |[-*] |\|)/.test(row.text));
  const heads = sample.filter(
    (row, at) => isHash(row) && sample[at + 1] && !isHash(sample[at + 1]),
  );
  const keepsHashes = isMarkdown || (isHash(sample[0]) && heads.length > 1);
  // "Week 1: rain" on every line is a word beside its week.
  const mayHaveTopic = isTyped && shareOf(sample, (row) => isGroupLabel(firstCell(row))) <= 0.5;
  const isNumbered = shareOf(sample, ({ marker }) => marker === "number") > 0.5;
  return (row) => {
    if (isHash(row) && !keepsHashes && !isGroupLabel(row.heading!.text)) return null;
    if (!mayBeEntry(row) || !/[\d 第]/.test(row.text)) return row;
    const [first = "", ...more] = filled(row);
    if (isGroupLabel(first) && (more.length === 0 || mayHaveTopic))
      return headed(row, more.length === 0 ? first : asTyped(row.text), PLAIN_HEADING);
    // "1. Woche" was taken for a numbered entry.
    const isOrdinal = !isNumbered && /^\d+\. \S+$/.test(row.text) && isGroupLabel(row.text);
    return isOrdinal ? headed(row, row.text, PLAIN_HEADING) : row;
  };
}

/** Scores each row against the list's habits. */
export function* scoreRows(
  rows: Iterable<Row>,
  habits: Habits,
  isAmongProse: (row: Row) => boolean,
): Generator<ScoredRow, undefined> {
  let above: ScoredRow | undefined;
  for (const [row, next] of withNext(rows)) {
    // What follows a title or a remark is often another. What follows a heading is an entry.
    const isApart = !above || isAside(above) || (habits.close && !!row.afterGap && !above.heading);
    if (!mayBeEntry(row) || (!isApart && keepsHabits(row, habits))) {
      above = row;
    } else {
      const isLone = filled(row).length === 1;
      const score = scoreOf({
        ...signsOfAside(row, habits, isApart, !above),
        amongProse: isAmongProse(row),
        lastPhrase: !next && (isLone || isApart) && countWords(row.text) > 2,
        underClosing:
          isLone &&
          !row.afterGap &&
          !!above &&
          isAside(above) &&
          (above.text.endsWith(",") || SIGNING_OFF.test(above.text)),
        aloneOnLine: !above && habits.runOn && next!.line > row.line,
        overGap: habits.close && isApart && (next?.afterGap || next?.heading) && (above ? 0.4 : 1),
      });
      above = { ...row, score };
    }
    yield above;
  }
}

/**
 * In a letter, a sentence stands before the list and another after it. Learns where they are, since
 * what lies beyond them is more of the letter.
 */
export function learnProse(sample: readonly ScoredRow[]): (row: Row) => boolean {
  const isProse = (row: ScoredRow): boolean => isAside(row) && /[.!?,]$/.test(row.text.trimEnd());
  const isInRun = (_: Row, at: number): boolean => {
    const run = sample.slice(at, at + RUN_OF_ENTRIES);
    return (
      run.length === RUN_OF_ENTRIES &&
      run.every((row, step) => !isAside(row) && !(step > 0 && row.afterGap))
    );
  };
  const [start, end] = [sample.findIndex(isInRun), sample.findLastIndex(isInRun)];
  // A list that fills the sample goes on past it.
  if (start < 0 || sample.length > LONGEST_LETTER) return () => false;
  const before = sample.slice(0, start).findLast(isProse);
  const closing = sample.findIndex((row, at) => at > end && isProse(row));
  const after = sample.find((row, at) => closing >= 0 && at > closing && row.afterGap);
  return ({ line }) => line < (before?.line ?? 0) || line >= (after?.line ?? Infinity);
}

/** Whether a row scored as no entry. */
export function isAside({ score }: ScoredRow): boolean {
  return score !== undefined && score >= 0;
}

/** Makes a heading of each aside that has entries beneath it, and a remark of each other. */
export function* markAsides(
  rows: Iterable<ScoredRow>,
  guessed: GuessedHeadings,
  isHeader: (row: Row) => boolean,
): Generator<ScoredRow, undefined> {
  for (const [row, next] of withNext(rows)) {
    const { score = -Infinity } = row;
    if (score < LIKE_OTHER_HEADINGS || isHeader(row)) {
      yield row;
      continue;
    }
    const [text = "", ...more] = filled(row);
    const isShort =
      text.length <= LONGEST_HEADING && countWords(text) <= 6 && !/[.!?,]$|___/.test(text);
    const heads =
      isShort && more.length === 0 && next && !next.heading && (!isAside(next) || isHeader(next));
    const isDrawn =
      isAside(row) && (row.emphasised || /:\P{L}*$/u.test(row.text) || (next && isHeader(next)));
    if (heads && guessed === "none") yield row;
    else if (heads && (isDrawn || guessed === "any")) yield headed(row, text, PLAIN_HEADING + 1);
    else yield isAside(row) ? { ...row, fault: REMARK } : row;
  }
}

function headed(row: Row, text: string, level: number): Row {
  return { ...row, heading: { text: text.replace(/:$/, ""), level } };
}
