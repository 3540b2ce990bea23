import {
  type GamePuzzle,
  generateTangles,
  splitLetters,
  type TanglePuzzle,
  type ThreadPuzzle,
} from "@wordtangle/core";
import { makeWorksheets, type WorksheetOptions } from "../src/worksheet/index.ts";
import { readPdf } from "./read-pdf.ts";

export type RoundRow = [answer: string, hint: string, column: number, row: number];

export function puzzleOf(rows: string[], rounds: RoundRow[], title?: string): TanglePuzzle {
  return {
    kind: "tangle",
    title,
    undos: -1,
    grid: rows.map(splitLetters),
    rounds: rounds.map(([answer, hint, column, row]) => ({ answer, hint, column, row })),
  };
}

export const POND = puzzleOf(
  [
    "FRXD", //
    "GOCU",
    "ELKM",
  ],
  [
    ["FROG", "It was a tadpole once", 0, 0],
    ["DUCK", "Bird that quacks", 3, 0],
    ["LOG", "Where the turtles sunbathe", 1, 2],
  ],
  "In the Pond",
);

/** The smallest puzzle that can carry a clue. */
export const withClue = (hint: string, title?: string) =>
  puzzleOf(["AB"], [["AB", hint, 0, 0]], title);

/** Rows of letters in which no two neighbours are alike, so that straight words trace quickly. */
export function letterRows(columns: number, rows: number): string[] {
  const letter = (at: number) => String.fromCharCode(65 + (at % 26));
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => letter(column + 5 * row)).join(""),
  );
}

export async function pagesOf(puzzle: GamePuzzle | GamePuzzle[], options?: WorksheetOptions) {
  return (await readPdf(await makeWorksheets([puzzle].flat(), options))).pages;
}

export const BRUSH: ThreadPuzzle = {
  kind: "thread",
  grid: ["SAGE", "BRUS", ".IAH"].map((row) => [...row]),
  words: [
    { answer: "SAGE", clue: "Wise one", link: "sagebrush" },
    { answer: "HAIR", clue: "Rapunzel's ladder", link: "hairbrush" },
    { answer: "AIR", clue: "Tune" },
  ],
  thread: "BRUSH",
};

/** A generated game. Spaces in an answer are the breaks of a phrase. */
export function gameFrom(clues: Record<string, string>, language?: string): TanglePuzzle {
  const entries = Object.entries(clues).map(([text, clue]) => ({
    word: text.replaceAll(" ", ""),
    clue,
    lengths: text.split(" ").map((word) => splitLetters(word).length),
  }));
  return generateTangles(entries, { seed: 1, language }).puzzles[0]!;
}

export const PLAYGROUND = gameFrom({
  "tug of war": "Pull the rope",
  marbles: "Glass balls",
  hopscotch: "Chalk squares",
  leapfrog: "Jump a friend",
});
