import { checkSpell, wordsOf } from "@wordtangle/core/internal";
import type { PaperGame } from "./exercise.ts";

export const SPELL_ON_PAPER: PaperGame<"spell"> = {
  fault: checkSpell,
  title: ({ title = "" }) => title,
  words: (puzzle) =>
    wordsOf(puzzle).map((word) => ({ ...word, dictated: puzzle.prompt === "voice" })),
  board: null,
};
