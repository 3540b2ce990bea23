import { TanglePlaythrough, type TanglePuzzle, type TangleView } from "@wordtangle/core";
import { t } from "../../ui/words.ts";
import type { Lesson } from "../common/web-game.ts";

const puzzle = (): TanglePuzzle => ({
  kind: "tangle",
  grid: [[..."CAR"], [..."OTE"], [..."WSA"]],
  rounds: [
    { answer: "CAT", hint: t("A pet that purrs"), column: 0, row: 0 },
    { answer: "TEA", hint: t("A drink made in a pot"), column: 1, row: 1 },
  ],
  undos: 3,
});

function coach({ status, guess, round }: TangleView): string {
  if (status === "won") {
    return t(
      "Each letter has only so many undos for the whole game. Run out and you lose, so solve the clue before you trace.",
    );
  }
  if (status === "lost") return t("The words were CAT and TEA. A lesson counts for nothing.");
  if (guess === "C__") return t("The gold C starts the word. Tap the A beside it.");
  if (guess === "CA_") return t("Paths can turn, but never go diagonally. Now the T.");
  if (round === 0) return t("Wrong way? Tap the last tile to undo it.");
  return guess === "T__"
    ? t("Tiles can be used again. Try dragging through this word.")
    : t("Keep going, or tap the last tile to undo it.");
}

/** How to play WordTangle. */
export const LESSONS: readonly Lesson[] = [
  {
    name: "tangle",
    get title() {
      return t("Trace a word");
    },
    start() {
      const playthrough = new TanglePlaythrough(puzzle());
      return { playthrough, coach: () => coach(playthrough.getView()) };
    },
  },
];
