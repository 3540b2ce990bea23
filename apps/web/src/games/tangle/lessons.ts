import { splitLetters, TanglePlaythrough, type TangleView } from "@wordtangle/core";
import { t } from "../../ui/words.ts";
import type { LessonsOf } from "../common/web-game.ts";

function coach({ status, path, guess, round }: TangleView, answers: string[]): string {
  const [word = "", other = ""] = answers;
  const [first = "", second = "", third = ""] = splitLetters(word);
  if (status === "won") {
    return t(
      "Each letter has only so many undos for the whole game. Run out and you lose, so solve the clue before you trace.",
    );
  }
  if (status === "lost") {
    return t("The words were {word} and {other}. A lesson counts for nothing.", { word, other });
  }
  if (round > 0) {
    return path.length === 1
      ? t("Tiles can be used again. Try dragging through this word.")
      : t("Keep going, or tap the last tile to undo it.");
  }
  if (path.length === 1) {
    return t("The gold {first} starts the word. Tap the {second} beside it.", { first, second });
  }
  return path.length === 2 && guess.startsWith(first + second)
    ? t("Paths can turn, but never go diagonally. Now the {third}.", { third })
    : t("Wrong way? Tap the last tile to undo it.");
}

/** How to play WordTangle. */
export const lessonsOf: LessonsOf = ({ tangle: { grid, rounds } }, language) => [
  {
    name: "tangle",
    title: t("Trace a word"),
    start() {
      const puzzle = { grid: grid.map(splitLetters), rounds, undos: 3, language };
      const playthrough = new TanglePlaythrough({ kind: "tangle", ...puzzle });
      const answers = rounds.map(({ answer }) => answer);
      return { playthrough, coach: () => coach(playthrough.getView(), answers) };
    },
  },
];
