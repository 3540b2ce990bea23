import { type Message, message } from "@wordtangle/core";
import { FileError } from "../../../text/problem.ts";
import { answerLikeness } from "../../answer.ts";
import { shareOf } from "../../collections.ts";
import { groupRank, isGroupLabel } from "../../language/group-label.ts";
import { isPlaceholder, tagNamed } from "../../language/header-words.ts";
import { partOfSpeechNamed } from "../../language/part-of-speech.ts";
import { CLOSE_CALL, type Scored } from "../../score.ts";
import { oneLine } from "../../tables/markup.ts";
import type { Settings } from "../../tables/table.ts";
import { AmbiguousColumnsError } from "../../word-list.ts";
import {
  askedColumn,
  type Choice,
  describeColumn,
  describeColumns,
  findColumn,
  firstRows,
  listColumn,
} from "./names.ts";
import { type Profile, WORD_LIKENESS } from "./profile.ts";
import { holdsNumerals, isNamedAsAnswers, isNamedAsClues, rankAnswers, rankClues } from "./rank.ts";

/** What each column is used for. */
export interface Uses {
  readonly answer: Choice;
  readonly clue: Choice | null;
  readonly group: Profile | null;
  readonly partOfSpeech: Profile | null;
  /** How Chinese or Japanese answers sound. */
  readonly reading: Profile | undefined;
  /** Says so if another column came a close second. */
  readonly doubts: Message[];
}

/** Gives the columns their uses, as asked or as they score. Only with `guess` is a tie no error. */
export function usesOf(columns: readonly Profile[], settings: Settings, guess: boolean): Uses {
  const { file, answerColumn } = settings;
  const isAsked = answerColumn !== undefined && answerColumn !== "all";
  const askedAnswer = isAsked ? findColumn(columns, answerColumn, file) : undefined;
  const askedClue = askedColumn(columns, settings.clueColumn, file);
  const askedGroup = askedColumn(columns, settings.groupColumn, file);
  const askedPart = askedColumn(columns, settings.partOfSpeechColumn, file);
  const free = columns.filter((column) => column !== askedClue);
  if (askedClue && (askedAnswer === askedClue || free.length === 0)) {
    const english = `Column ${describeColumn(askedClue)} cannot hold both the answers and the clues.`;
    const column = listColumn(askedClue);
    throw new FileError(file, message("list.column-used-twice", { column }, english));
  }
  const unasked = free.filter((column) => column !== askedGroup && column !== askedPart);
  const answers = askedAnswer ? [] : rankAnswers(unasked.length > 0 ? unasked : free);
  const answer = askedAnswer
    ? ({ column: askedAnswer, why: "asked" } as const)
    : answerChoice(answers);
  const ambiguity =
    !guess && answer.why !== "asked" && answer.why !== "name" && ambiguityIn(unasked, columns);
  if (ambiguity) throw new AmbiguousColumnsError(file, ambiguity, columns.map(listColumn));
  const clues = askedClue === undefined ? rankClues(unasked, answer.column) : [];
  const clue = askedClue
    ? ({ column: askedClue, why: "asked" } as const)
    : clueChoice(clues[0]?.choice);
  const rest = unasked.filter((column) => column !== answer.column && column !== clue?.column);
  const partOfSpeech =
    askedPart === undefined ? (rest.find(holdsPartsOfSpeech) ?? null) : askedPart;
  const group =
    askedGroup === undefined ? pickGroup(rest.filter((each) => each !== partOfSpeech)) : askedGroup;
  const doubts = [
    ...columnsUnsure("answers", answer.column, rivalAnswers(answers, clue?.column), columns),
    ...columnsUnsure("clues", clue?.column, rivalClues(clues), columns),
  ];
  const reading = columns.find(
    (each) => each.isReading && each !== answer.column && each !== clue?.column,
  );
  return { answer, clue, group, partOfSpeech, reading, doubts: doubts.slice(0, 1) };
}

function answerChoice(answers: readonly Scored<Profile>[]): Choice {
  const column = answers[0]!.choice;
  if (isNamedAsAnswers(column)) return { column, why: "name" };
  const passed = answers.find(
    ({ choice }) => choice.index < column.index && choice.fill > 0 && !choice.isLabel,
  )?.choice;
  if (!passed) return { column, why: "first-words" };
  return holdsNumerals(passed)
    ? { column, why: "fewer-numerals", over: passed.index + 1 }
    : { column, why: "single-words" };
}

function clueChoice(column: Profile | undefined): Choice | null {
  if (!column) return null;
  return {
    column,
    why: isNamedAsClues(column)
      ? "name"
      : column.likeness < WORD_LIKENESS
        ? "reads-as-clues"
        : "nearest",
  };
}

/** Where nothing at all tells the columns apart, no guess is made. */
function ambiguityIn(free: readonly Profile[], all: readonly Profile[]): Message | false {
  const texts = free.filter(
    (each) =>
      each.fill >= 0.5 &&
      !each.isLabel &&
      new Set(each.cells).size > 0.75 * each.fill * each.cells.length &&
      !each.isRespelling &&
      each.role !== "extra",
  );
  if (texts.some(({ role }) => role === "clue" || role === "answer")) return false;
  const values = { columns: texts.map(listColumn), rows: firstRows(all) };
  if (texts.length > 2 && texts.every(({ likeness }) => likeness >= WORD_LIKENESS)) {
    const english = `Columns ${describeColumns(texts)} all hold words, and any of them could be the answers.`;
    return message("list.ambiguous-columns", { hold: "words", ...values }, english);
  }
  if (texts.length < 2 || free.some(({ likeness, isLabel }) => likeness >= 0.1 && !isLabel))
    return false;
  const english = `Columns ${describeColumns(texts)} hold long phrases, so none stands out as the answers.`;
  return message("list.ambiguous-columns", { hold: "phrases", ...values }, english);
}

/** Another column that could well hold the answers. */
function rivalAnswers(
  [best, ...others]: readonly Scored<Profile>[],
  clues: Profile | undefined,
): Profile | undefined {
  if (!best) return undefined;
  const isNamed = isNamedAsAnswers(best.choice);
  return others.find(({ choice, score }) => {
    // In "H2O,water" only water fits a grid, but either may be the word to spell.
    if (!isNamed && choice.index === 0 && choice.holdsFormulas && choice.role !== "label")
      return true;
    if (choice === clues && choice.index > best.choice.index && holdsVocabulary(best.choice))
      return false;
    // A third column is a likelier rival than the answers' own clues.
    return best.score - score <= (isNamed || choice === clues ? CLOSE_CALL : 2 * CLOSE_CALL);
  })?.choice;
}

/**
 * Whether a column is plainly words to learn, and not short clues, though it may have more phrases
 * than its translation. Under "English" it is not plain: that may be what the learner knows.
 */
function holdsVocabulary({ name, cells }: Profile): boolean {
  const language = tagNamed(name ?? "");
  if (language) return language !== "en";
  return shareOf(cells.filter(Boolean), (cell) => answerLikeness(cell) === 1) >= 0.5;
}

/** Another column that could well hold the clues. A name for the best one makes it surer. */
function rivalClues([best, second]: readonly Scored<Profile>[]): Profile | undefined {
  if (!best || !second) return undefined;
  const margin = isNamedAsClues(best.choice) ? CLOSE_CALL : 2 * CLOSE_CALL;
  return best.score - second.score <= margin ? second.choice : undefined;
}

function columnsUnsure(
  of: "answers" | "clues",
  taken: Profile | undefined,
  other: Profile | undefined,
  all: readonly Profile[],
): Message[] {
  if (!taken || !other) return [];
  const values = { of, column: listColumn(taken), other: listColumn(other), rows: firstRows(all) };
  const english = `The ${of} were taken from column ${describeColumn(taken)}, but could be in column ${describeColumn(other)}.`;
  return [message("columns-unsure", values, english)];
}

function holdsPartsOfSpeech({ cells }: Profile): boolean {
  return shareOf(cells.filter(Boolean), partOfSpeechNamed) > 0.6;
}

/** The column that is named for the smallest part of a course, and divides the rows by it. */
function pickGroup(columns: readonly Profile[]): Profile | null {
  const candidates = columns.flatMap((column) => {
    const values = column.cells.map(groupValue).filter(Boolean);
    const distinct = new Set(values).size;
    const named = groupRank(column.name ?? "");
    const rank = named < 0 && shareOf(values, isGroupLabel) > 0.8 ? 0 : named;
    const divides = distinct > 1 && distinct <= 0.7 * column.cells.length;
    return rank >= 0 && divides ? [{ column, rank }] : [];
  });
  return candidates.sort((a, b) => a.rank - b.rank)[0]?.column ?? null;
}

/** A cell of the group column, where 1, 01 and 1.0 are one week, and "n/a" is none. */
export function groupValue(cell = ""): string {
  const value = oneLine(cell);
  const plain = value.normalize("NFKC");
  if (/^\d{1,9}(?:[.,]0+)?(?:E\+\d\d)?$/.test(plain))
    return String(Number(plain.replace(",", ".")));
  return isPlaceholder(value) ? "" : value;
}
