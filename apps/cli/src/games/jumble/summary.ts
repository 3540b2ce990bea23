import {
  findJumbleHint,
  formatStep,
  type JumbleMove,
  type JumblePlaythrough,
  type JumbleReview,
  type Operation,
  reviewJumble,
} from "@wordtangle/core";
import { clipped } from "../../output/text.ts";

/** What each operation does to positions I and J. */
export const EFFECTS: Readonly<Record<Operation, string>> = {
  swap: "the letters at I and J trade places",
  move: "the letter at I is lifted out and slotted in at J",
  bump: "every letter slides round the word, so that I ends up at J",
  sort: "letters I to J go in order, A to Z from I towards J",
};

export function hintMove(playthrough: JumblePlaythrough): JumbleMove {
  return { type: "hint", hint: findJumbleHint(playthrough.puzzle, playthrough.getMoves()) };
}

export function reviewOf(playthrough: JumblePlaythrough): JumbleReview {
  return reviewJumble(playthrough.puzzle, playthrough.getMoves());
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
