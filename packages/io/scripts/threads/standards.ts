// What a daily Thread must be like. The search here shares no code with the game or its generator,
// so that it is a proof of their work and not a repeat of it.
import type { ThreadPuzzle } from "@wordtangle/core";
import { answerWords, rudeWords } from "../../src/words/index.ts";
import { pathsOf, rowsOf, showsRudeWord } from "../rude-grids.ts";

const LONGEST_CLUE = 60;
const DECOYS = answerWords().filter((word) => word.length >= 4);

/** The ways in which a board falls short of a daily's. */
export function boardFaults({ grid, words, thread }: ThreadPuzzle): string[] {
  const rows = rowsOf(grid);
  const answers = [...words.map(({ answer }) => answer), thread];
  const searches = answers.map((answer) => pathsOf(rows, answer));
  const unfair = answers.filter((_, at) => searches[at]!.length !== 1);
  if (unfair.length > 0) return unfair.map((answer) => `${answer} does not have exactly one path`);

  const paths = searches.map(([path]) => path!);
  const users = (cell: number): number => paths.filter((path) => path.includes(cell)).length;
  const steps = paths.at(-1)!.flatMap((cell, at, path) => (at > 0 ? cell - path[at - 1]! : []));
  const traceable = (list: readonly string[]): string[] =>
    list.map((word) => word.toUpperCase()).filter((word) => pathsOf(rows, word).length > 0);
  return unmet({
    "it is over 6 columns or 7 rows": grid[0]!.length <= 6 && grid.length <= 7,
    "it has over 2 empty cells": rows.split(".").length - 1 <= 2,
    "a tile lies on no word": [...rows].every((tile, cell) => " .".includes(tile) || users(cell)),
    "a word has no tile of its own": paths.every((path) => path.some((cell) => users(cell) === 1)),
    "the thread does not bend": new Set(steps).size > 1,
    "fewer than 15 other common words can be traced":
      traceable(DECOYS).filter((word) => !answers.includes(word)).length >= 15,
    "a rude word can be traced":
      !showsRudeWord(grid) &&
      traceable(rudeWords()).every((rude) => answers.some((answer) => answer.includes(rude))),
  });
}

/** The ways in which a puzzle's words, clues and links break the rules that a program can check. */
export function writingFaults({ words, thread }: Pick<ThreadPuzzle, "words" | "thread">): string[] {
  const names = (text: string, word: string): boolean =>
    new RegExp(`\\b${word.replace(/(?<=...)S$/, "")}(s|es|d|ed|ing)?\\b`, "i").test(text);
  return [
    ...unmet({
      "it does not have six words": words.length === 6,
      "the thread has under four letters": thread.length >= 4,
    }),
    ...words.flatMap(({ answer, clue, link }) =>
      unmet({
        [`the clue for ${answer} is too long`]: clue.length <= LONGEST_CLUE,
        [`the clue for ${answer} names it`]: !names(clue, answer),
        [`the clue for ${answer} names the thread`]: !names(clue, thread),
        [`${answer} has no link line`]: Boolean(link),
      }),
    ),
  ];
}

/** Each key is the fault to report if its standard, the value, is not met. */
function unmet(standards: Record<string, boolean>): string[] {
  return Object.keys(standards).filter((fault) => !standards[fault]);
}
