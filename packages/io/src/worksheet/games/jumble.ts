import {
  checkCaption,
  checkLanguage,
  checkLengths,
  jumbleLetters,
  upperLettersIn,
} from "@wordtangle/core";
import { checkWritten } from "@wordtangle/core/internal";
import type { PaperGame } from "./exercise.ts";

export const JUMBLE_ON_PAPER: PaperGame<"jumble"> = {
  fault(puzzle) {
    const { solution } = jumbleLetters(puzzle);
    return (
      checkCaption("clue", puzzle.clue ?? "") ??
      checkLengths(solution, puzzle.lengths) ??
      checkWritten(solution, puzzle.written) ??
      checkLanguage(puzzle.language)
    );
  },
  title: () => "",
  words(puzzle) {
    const { clue = "", lengths, written, language } = puzzle;
    const { solution, scrambled } = jumbleLetters(puzzle);
    const upper = (letter: string): string => upperLettersIn(letter, language).join("");
    return [{ letters: solution.map(upper), mixed: scrambled.map(upper), lengths, written, clue }];
  },
  board: null,
};
