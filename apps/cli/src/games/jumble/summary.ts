import {
  findJumbleHint,
  formatStep,
  type JumbleMove,
  type JumblePlaythrough,
  type JumbleReview,
  type Operation,
  reviewJumble,
} from "@wordtangle/core";
import { shownLetters } from "@wordtangle/core/internal";
import { clipped } from "../../output/text.ts";

/** What each operation does to two positions, which are numbers or the names I and J. */
export const EFFECTS: Readonly<Record<Operation, (i: string, j: string) => string>> = {
  swap: (i, j) => `the letters at ${i} and ${j} trade places`,
  move: (i, j) => `the letter at ${i} is lifted out and slotted in at ${j}`,
  bump: (i, j) => `every letter slides round the word, so that ${i} ends up at ${j}`,
  sort: (i, j) => `letters ${i} to ${j} go in order, A to Z from ${i} towards ${j}`,
};

export function hintMove(playthrough: JumblePlaythrough): JumbleMove {
  return { type: "hint", hint: findJumbleHint(playthrough.puzzle, playthrough.getMoves()) };
}

/** The review, fit to print: no arrangement in it spells a strong word. */
export function reviewOf(playthrough: JumblePlaythrough): JumbleReview {
  const { puzzle } = playthrough;
  const review = reviewJumble(puzzle, playthrough.getMoves());
  const masked = <Stage extends { readonly letters: readonly string[] }>(stage: Stage): Stage => ({
    ...stage,
    letters: shownLetters({ letters: stage.letters, solution: puzzle.solution }),
  });
  return { ...review, moves: review.moves.map(masked), best: review.best.map(masked) };
}

/** A Jumble move with its result, marked if it brought the player no closer. */
export function reviewedMove(
  move: JumbleReview["moves" | "best"][number],
  width: number = Number.POSITIVE_INFINITY,
): string {
  const mark = move.step && "closer" in move && move.closer === false ? " (no closer)" : "";
  const text = `${move.step ? formatStep(move.step) : "undo"}: ${move.letters.join("")}`;
  return clipped(text, width - mark.length) + mark;
}

/** What to call the solution that a review shows. */
export function bestRouteName({ proved }: { readonly proved: boolean }): string {
  return proved ? "A shortest solution" : "The best solution found";
}
