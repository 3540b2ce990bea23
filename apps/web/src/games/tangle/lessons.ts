import { TanglePlaythrough, type TanglePuzzle, type TangleView } from "@wordtangle/core";
import type { Lesson } from "../common/web-game.ts";

const PUZZLE: TanglePuzzle = {
  kind: "tangle",
  grid: [[..."CAR"], [..."OTE"], [..."WSA"]],
  rounds: [
    { answer: "CAT", hint: "A pet that purrs", column: 0, row: 0 },
    { answer: "TEA", hint: "A drink made in a pot", column: 1, row: 1 },
  ],
  undos: 3,
};

function coach({ status, guess, round }: TangleView): string {
  if (status === "won") {
    return "Each letter has only so many undos for the whole game. Run out and you lose, so solve the clue before you trace.";
  }
  if (status === "lost") return "The words were CAT and TEA. A lesson counts for nothing.";
  if (guess === "C__") return "The gold C starts the word. Tap the A beside it.";
  if (guess === "CA_") return "Paths can turn, but never go diagonally. Now the T.";
  if (round === 0) return "Wrong way? Tap the last tile to undo it.";
  return guess === "T__"
    ? "Tiles can be used again. Try dragging through this word."
    : "Keep going, or tap the last tile to undo it.";
}

/** How to play WordTangle. */
export const LESSONS: readonly Lesson[] = [
  {
    name: "tangle",
    title: "Trace a word",
    start() {
      const playthrough = new TanglePlaythrough(PUZZLE);
      return { playthrough, coach: () => coach(playthrough.getView()) };
    },
  },
];
