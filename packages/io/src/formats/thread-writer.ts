import { directionBetween, THREAD } from "@wordtangle/core";
import { formatLetters } from "../text/format-letters.ts";
import type { GameWriter } from "./game-format.ts";

/** Writes Threads. A path is its first column and row, and then its steps: `pull 2 0 essw`. */
export const THREAD_WRITER: GameWriter<"thread"> = {
  game: THREAD,
  version: ({ words, threadWritten }) =>
    threadWritten || words.some(({ written }) => written) ? 3 : 2,
  storePuzzle: ({ kind, title, grid, words, thread, threadWritten, language }) => ({
    kind,
    title,
    grid: grid.map(formatLetters),
    words: words.map(({ answer, clue, link, lengths, written }) => ({
      answer,
      clue,
      link,
      lengths,
      written,
    })),
    thread,
    threadWritten,
    language: language || undefined,
  }),
  storeMove(move) {
    if (move.type === "give-up") return move.type;
    if (move.type === "hint") return `hint ${move.clue ?? "thread"}`;
    const { type, path } = move;
    const steps = path.slice(1).map((cell, at) => directionBetween(path[at]!, cell)![0]);
    return `${type} ${path[0]!.column} ${path[0]!.row} ${steps.join("")}`;
  },
};
