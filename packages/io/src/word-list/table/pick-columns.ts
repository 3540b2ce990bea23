import { message } from "@wordtangle/core";
import { FileError } from "../../text/problem.ts";
import { groupRank, isGroupLabel } from "../group-label.ts";
import { groupValue } from "../groups.ts";
import { partOfSpeechNamed } from "../language/part-of-speech.ts";
import { type Settings, shareOf } from "../sheet.ts";
import { AmbiguousColumnsError } from "../word-list.ts";
import { pickAnswer } from "./answer-column.ts";
import { pickClue } from "./clue-column.ts";
import { askedColumn, type Choice, describe, findColumn, listColumn } from "./columns.ts";
import type { Profile } from "./profile.ts";

/** What each column is used for. */
export interface Uses {
  readonly answer: Choice;
  readonly clue: Choice | null;
  readonly group: Profile | null;
  readonly partOfSpeech: Profile | null;
}

/** Gives the columns their uses, as asked or else as they look. With `guess`, no doubt stops it. */
export function pickColumns(columns: readonly Profile[], settings: Settings, guess: boolean): Uses {
  const { file, answerColumn } = settings;
  const isAsked = answerColumn !== undefined && answerColumn !== "all";
  const askedAnswer = isAsked ? findColumn(columns, answerColumn, file) : undefined;
  const askedClue = askedColumn(columns, settings.clueColumn, file);
  const askedGroup = askedColumn(columns, settings.groupColumn, file);
  const askedPart = askedColumn(columns, settings.partOfSpeechColumn, file);
  const free = columns.filter((column) => column !== askedClue);
  if (askedClue && (askedAnswer === askedClue || free.length === 0)) {
    const english = `Column ${describe(askedClue)} cannot hold both the answers and the clues.`;
    const column = listColumn(askedClue);
    throw new FileError(file, message("list.column-used-twice", { column }, english));
  }
  const unasked = free.filter((column) => column !== askedGroup && column !== askedPart);
  const { choice: answer, doubt } = askedAnswer
    ? { choice: { column: askedAnswer, why: "asked" } as const, doubt: undefined }
    : pickAnswer(unasked.length > 0 ? unasked : free);
  if (doubt && !guess) throw new AmbiguousColumnsError(file, doubt, columns.map(listColumn));
  const clue: Choice | null =
    askedClue === undefined
      ? pickClue(unasked, answer.column)
      : askedClue && { column: askedClue, why: "asked" };
  const rest = unasked.filter((column) => column !== answer.column && column !== clue?.column);
  const partOfSpeech =
    askedPart === undefined ? (rest.find(holdsPartsOfSpeech) ?? null) : askedPart;
  const group =
    askedGroup === undefined ? pickGroup(rest.filter((each) => each !== partOfSpeech)) : askedGroup;
  return { answer, clue, group, partOfSpeech };
}

function holdsPartsOfSpeech({ cells }: Profile): boolean {
  return shareOf(cells.filter(Boolean), partOfSpeechNamed) > 0.6;
}

/** The column that is named for the smallest part of a course, and divides the rows by it. */
function pickGroup(columns: readonly Profile[]): Profile | null {
  const ranked = columns.flatMap((column) => {
    const values = column.cells.map((cell) => groupValue(cell)).filter(Boolean);
    const distinct = new Set(values).size;
    const named = groupRank(column.name ?? "");
    const rank = named < 0 && shareOf(values, isGroupLabel) > 0.8 ? 0 : named;
    const divides = distinct > 1 && distinct <= 0.7 * column.cells.length;
    return rank >= 0 && divides ? [{ column, rank }] : [];
  });
  return ranked.sort((a, b) => a.rank - b.rank)[0]?.column ?? null;
}
