import {
  findJumbleHint,
  type JumbleMove,
  type JumblePlaythrough,
  type JumblePuzzle,
  type JumbleReview,
  type Operation,
  reviewJumble,
} from "@wordtangle/core";

/** What each operation does to positions I and J. */
export const EFFECTS: Readonly<Record<Operation, string>> = {
  swap: "the letters at I and J trade places",
  move: "the letter at I is lifted out and slotted in at J",
  bump: "every letter slides round the word, so that I ends up at J",
  sort: "letters I to J go in order, A to Z from I towards J",
};

/** A Jumble being played, with the puzzle that the solver needs. */
export interface JumbleGame {
  readonly puzzle: JumblePuzzle;
  readonly playthrough: JumblePlaythrough;
}

export function hintMove({ puzzle, playthrough }: JumbleGame): JumbleMove {
  return { type: "hint", hint: findJumbleHint(puzzle, playthrough.getMoves()) };
}

export function reviewOf({ puzzle, playthrough }: JumbleGame): JumbleReview {
  return reviewJumble(puzzle, playthrough.getMoves());
}
