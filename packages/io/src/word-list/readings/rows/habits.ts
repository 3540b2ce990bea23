import { isShortAnswer } from "../../answer.ts";
import { shareOf } from "../../collections.ts";
import { isNoteLabel, nameKey, roleOf } from "../../language/header-words.ts";
import { countWords, isLowerCase } from "../../language/writing.ts";
import type { Signs } from "../../score.ts";
import { filled, firstCell, isParted, mayBeEntry, type Row } from "../../tables/table.ts";

/** What most of a list's entries are like. A row that breaks several habits is no entry. */
export interface Habits {
  readonly isTyped: boolean;
  readonly clued: boolean;
  readonly marker: Row["marker"];
  readonly lowerCase: boolean;
  readonly mixedCase: boolean;
  readonly plain: boolean;
  /** Whether they begin with a few words at most. */
  readonly short: boolean;
  /** Whether they follow each other with no blank lines. */
  readonly close: boolean;
  /** Whether a colon follows their words. */
  readonly colon: boolean;
  /** Whether an equals sign or an arrow does. */
  readonly equals: boolean;
  /** Their first line, where they have clues and a gap stands above it. Otherwise 0. */
  readonly start: number;
  /** Whether they end in commas. */
  readonly comma: boolean;
  /** Whether several share a line. */
  readonly runOn: boolean;
  readonly indent: number;
  /** Words that begin lines which are no entries: "Example", again and again, or "From" at the top. */
  readonly labels: ReadonlySet<string>;
}

const TITLE_WORDS =
  /\b(?:words|list[ae]?|vocab\w*|vokabel\w*|wortschatz|glossary|terms|spellings?|palabras|mots|lessico)\b|слова|単語|词汇|生词|단어/i;
const COURSE_PART = /\b(?:week|unit|lesson|chapter|year|grade|unidad|unité|lektion|kapitel) \d/i;
/** How a message ends. */
export const SIGNING_OFF: RegExp = /^(?:cheers|thanks|thank you|regards|good luck)\b/i;
const AFTER_WORD = /^[^-–—=:]*(?:\p{L}-\p{L}[^-–—=:]*)*[:：]/u;
const SMALL_PRINT =
  /©|^\P{L}*(?:page \d|last (?:updated|edited)|(?:updated|published|posted) .*\d{4}|sent from my|back to top|skip to|share this|advertisement$|https?:|www\.)|: https?:|\w@\w+\.|wrote:$/iu;
/** How far a phrase of so many words is from being an answer. */
const UNLIKE_ANSWER = [0, 0, 0.35, 0.4, 0.65];

const isCapitals = (text = ""): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
const indentOf = ({ text }: Row): number =>
  /^[ \t]*/.exec(text)![0].replaceAll("\t", "    ").length;
const hasEquals = ({ text }: Row): boolean => /[=→]|->/.test(text.slice(0, 80));
const hasColonAfterWord = ({ text }: Row): boolean =>
  AFTER_WORD.test(text.slice(0, 80).replace(/^\P{L}+/u, ""));

/** Learns a list's habits from its first rows. */
export function habitsOf(sample: readonly Row[], isTyped: boolean): Habits {
  const all = sample.filter(mayBeEntry).slice(0, 200);
  const labels = new Set(isTyped ? [...labelsIn(all), ...fieldsAtTop(all)] : []);
  const unlabelled = all.filter((row) => !labels.has(firstCell(row)));
  const wordy = unlabelled.filter((row) => filled(row).some(isShortAnswer));
  const rows = wordy.length >= 0.3 * unlabelled.length ? wordy : unlabelled;
  // A short list has a title and headings too, so it is allowed two more exceptions.
  const most = (test: (row: Row) => unknown): boolean => {
    const count = rows.filter(test).length;
    return count >= 0.7 * rows.length - 2 && count > rows.length / 2;
  };
  const firstClued = rows.find(isParted);
  const indents = rows.map(indentOf).sort((a, b) => a - b);
  return {
    isTyped,
    clued: most(isParted),
    marker: (["number", "bullet"] as const).find((kind) => most(({ marker }) => marker === kind)),
    lowerCase: most((row) => isLowerCase(firstCell(row))),
    mixedCase: most((row) => !isCapitals(firstCell(row))),
    plain: most((row) => !row.emphasised),
    short: most((row) => countWords(firstCell(row)) <= 3),
    close: shareOf(all.slice(2), (row) => row.afterGap) <= 0.5,
    colon:
      shareOf(rows, (row) => hasColonAfterWord(row) && isParted(row)) >= 0.25 ||
      most(hasColonAfterWord),
    equals: most(hasEquals),
    start: firstClued?.afterGap ? firstClued.line : 0,
    comma:
      all.filter(({ text }) => text.trimEnd().endsWith(",")).length > Math.min(2, all.length / 3),
    runOn: all.length > 2 && all[1]!.line === all[2]!.line,
    indent: indents[(indents.length - 1) >> 1] ?? 0,
    labels,
  };
}

/** The labels in a block such as an email or a worksheet begins with: "From", "Date" and the rest. */
function fieldsAtTop(rows: readonly Row[]): string[] {
  const end = rows.slice(0, 12).findIndex((row, at) => at > 0 && row.afterGap);
  const names = rows
    .slice(0, Math.max(0, end))
    .filter(hasColonAfterWord)
    .map((row) => firstCell(row));
  return names.filter(isNoteLabel).length > 1 ? names : [];
}

function labelsIn(rows: readonly Row[]): string[] {
  const firsts = rows.map((row) => (isParted(row) ? firstCell(row) : ""));
  const isLabelOfLines = (first: string): boolean => {
    const places = [...firsts.keys()].filter((at) => firsts[at] === first);
    const isKnown = !!roleOf(first) || isNoteLabel(first);
    const least = isKnown ? 2 : isLowerCase(first) ? Infinity : 3;
    const standApart = places.every((at) => firsts[at - 1] !== first);
    return places.length >= least && standApart && places[0]! > 0;
  };
  return [...new Set(firsts)].filter((first) => first !== "" && isLabelOfLines(first));
}

/** Whether a line is like the foot of a page or of an email. */
export function isSmallPrint({ text }: Row): boolean {
  return SMALL_PRINT.test(text.slice(0, 200));
}

/** Most rows of a long list plainly keep its habits, and need no closer look. */
export function keepsHabits(row: Row, habits: Habits): boolean {
  const { cells, text } = row;
  const isClued = cells.some((cell, at) => at > 0 && cell !== "");
  return (
    isClued === habits.clued &&
    row.marker === habits.marker &&
    !row.emphasised &&
    /^(?:\d+|\p{L}[\p{Ll}\p{Lo}\p{M}]*(?: \p{Ll}+)?) ?$/u.test(cells[0] ?? "") &&
    (!habits.lowerCase || isLowerCase(cells[0])) &&
    (!habits.isTyped ||
      (/^\S/.test(text) && text.includes(":") === habits.colon && !habits.labels.has(cells[0]!)))
  );
}

/** The ways in which a row breaks a list's habits, or keeps them. */
export function signsOfAside(row: Row, habits: Habits, isApart: boolean, isFirst: boolean): Signs {
  const [first = "", ...more] = filled(row);
  const isLone = more.length === 0;
  const words = countWords(first);
  const mayBeProse = (habits.short || (habits.clued && isLone)) && !first.includes("{{");
  const isOtherSign =
    (hasColonAfterWord(row) && !habits.colon) || (isFirst && habits.equals && !hasEquals(row));
  const endsInColon = isLone && /[:：]\P{L}*$/u.test(row.text.slice(-10));
  const named = isFirst && habits.isTyped ? row.text.slice(0, 200) : first;
  const isNamed = (countWords(named) > 1 && TITLE_WORDS.test(named)) || /^title$/i.test(first);
  const isLabelled = habits.isTyped && !isLone && isNoteLabel(first) && hasColonAfterWord(row);
  const isCasualNote = isLone
    ? habits.clued && ((isFirst && words > 2) || (words > 1 && first.endsWith("!")))
    : isFirst && isNamed;
  return {
    isAside: true,
    first: isFirst,
    setApart: isApart,
    lacksClue: habits.clued && isLone,
    hasClue:
      !isLone &&
      (habits.clued ? !habits.isTyped || hasColonAfterWord(row) === habits.colon : !isLabelled),
    otherSeparator: habits.isTyped && habits.clued && !isLone && isOtherSign,
    aboveList: habits.clued && isLone && row.line < habits.start,
    signsOff: habits.clued && isLone && SIGNING_OFF.test(first),
    italic: isApart && /^([*_])[^*_]+ [^*_]+\1$/.test(row.text),
    lacksMarker: !!habits.marker && row.marker !== habits.marker && (row.marker ? 0.5 : 1),
    hasMarker: !!habits.marker && row.marker === habits.marker,
    otherIndent: habits.isTyped && Math.abs(indentOf(row) - habits.indent) > 1,
    otherCase:
      (habits.lowerCase && /^\P{L}*\p{Lu}/u.test(first)) || (habits.mixedCase && isCapitals(first)),
    lowerCase: isLowerCase(first) && words <= 3 && !isLabelled && !isCasualNote,
    phrase: mayBeProse && (UNLIKE_ANSWER[words] ?? 1),
    fullStop:
      mayBeProse &&
      isLone &&
      /[.!?。]\P{L}*$/u.test(first.slice(-10)) &&
      (words > 2 || habits.clued),
    drawn: habits.plain && row.emphasised && isLone && !roleOf(first),
    alphabetLetter: habits.clued && isLone && /^[A-Z]$/.test(first),
    endsInColon: endsInColon && !habits.colon,
    endsInComma: isLone && !habits.comma && habits.isTyped && row.text.trimEnd().endsWith(","),
    bracketed: isLone && /^[([].* .*[)\]]$/.test(first) && words === 0,
    smallPrint: (isLone || !habits.clued || !habits.short || words > 1) && isSmallPrint(row),
    titleWords:
      isApart &&
      (isFirst || more.length < 2) &&
      Number(isNamed) * (isLone ? 1 : 0.5) + Number(COURSE_PART.test(row.text.slice(0, 200))) / 2,
    label: isLabelled && (/\d/.test(more[0]!) || nameKey(first) === "title" ? 1.5 : 1),
    repeatedLabel: !isLone && habits.labels.has(first),
    lineToWriteOn: isNoteLabel(first.split(/[:_]/, 1)[0]!) && row.text.includes("___"),
  };
}
