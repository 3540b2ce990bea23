import type { BoardProps } from "./open-game.ts";

/** The languages to mark a puzzle's text with. Where one is unknown, the page's serves. */
export interface Languages {
  readonly answers: string | undefined;
  clue(text: string): string | undefined;
}

/**
 * A puzzle names only its answers' language, and a vocabulary list has its clues in another. So a
 * clue counts as being in that language when it shares a letter beyond A to Z with the board.
 */
export function languagesOf(
  { language, game }: BoardProps,
  answers: string | undefined,
  letters: readonly string[],
): Languages {
  const known = language ?? (game.record.daily && "en");
  const own = [...new Set(letters)].filter((letter) => letter > "z");
  return {
    answers: answers ?? known,
    clue: (text) =>
      known ??
      (own.some((letter) => text.toUpperCase().includes(letter.toUpperCase()))
        ? answers
        : undefined),
  };
}
