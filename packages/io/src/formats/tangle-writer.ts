import { TANGLE } from "@wordtangle/core";
import { formatLetters } from "../text/format-letters.ts";
import type { GameWriter } from "./game-format.ts";

/** Writes WordTangles. A grid's rows become text. */
export const TANGLE_WRITER: GameWriter<"tangle"> = {
  game: TANGLE,
  version({ language, rounds }) {
    if (rounds.some(({ written }) => written)) return 3;
    return language || rounds.some(({ lengths }) => lengths) ? 2 : 1;
  },
  storePuzzle: ({ kind, title, grid, rounds, undos, language }) => ({
    kind,
    title,
    grid: grid.map(formatLetters),
    rounds: rounds.map(({ answer, hint, column, row, lengths, written }) => ({
      answer,
      hint,
      column,
      row,
      lengths,
      written,
    })),
    undos,
    language: language || undefined,
  }),
  storeMove(move) {
    if (move.type === "hint") return move.hint;
    if ("skip" in move && move.skip) return "skip";
    return move.type === "step" ? move.direction[0] : move.type;
  },
};
