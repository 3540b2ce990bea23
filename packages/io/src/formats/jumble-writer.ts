import { formatStep, JUMBLE } from "@wordtangle/core";
import type { GameWriter } from "./game-format.ts";

/** Writes Jumbles. */
export const JUMBLE_WRITER: GameWriter<"jumble"> = {
  game: JUMBLE,
  version({ lengths, written, language, tiles, plain }) {
    if (written || plain) return 3;
    return lengths || language || tiles ? 2 : 1;
  },
  storePuzzle(puzzle) {
    const { kind, rules, solution, scrambled, transformations, par, bestFound } = puzzle;
    const { clue, anagrams, lengths, written, language, tiles, plain } = puzzle;
    return {
      kind,
      rules,
      solution,
      scrambled,
      transformations,
      par,
      bestFound,
      clue,
      anagrams,
      lengths,
      written,
      language: language || undefined,
      tiles,
      plain,
    };
  },
  storeMove(move) {
    if (move.type === "hint") return move.hint;
    return move.type === "step" ? formatStep(move.step) : move.type;
  },
};
