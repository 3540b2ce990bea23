import {
  splitLetters,
  ThreadPlaythrough,
  type ThreadPuzzle,
  type ThreadView,
} from "@wordtangle/core";
import { t } from "../../ui/words.ts";
import type { LessonsOf } from "../common/web-game.ts";

function coach(view: ThreadView, { thread, words }: ThreadPuzzle): string {
  const found = view.clues.filter(({ answer }) => answer).length;
  if (view.status === "won") {
    return t(
      "A daily has six clues. Pull with three words still hidden, and no help, for three stars.",
    );
  }
  if (view.status === "lost") {
    return t("The thread was {thread}. A lesson counts for nothing.", { thread });
  }
  if (view.thread) return t("That’s the thread! Now clear the board.");
  if (view.wrongPulls.length > 0) {
    const values = { thread, letter: splitLetters(thread)[0]! };
    return t("Three wrong pulls lose. Try {thread}, from the {letter} in the bottom row.", values);
  }
  if (found === 0) {
    const word = words[0]!.answer;
    return t("Trace {word}, from the top left. Paths turn, but never go diagonally.", { word });
  }
  if (found === 1) return t("Tiles that no word needs fall away. Now solve another clue.");
  return found === 2
    ? t("Which word can follow both answers? Trace it, then press Pull the thread.")
    : t("Only the thread is left. Trace it to finish.");
}

/** How to play Thread. */
export const lessonsOf: LessonsOf = ({ thread }, language) => [
  {
    name: "thread",
    title: t("Pull a thread"),
    start() {
      const grid = thread.grid.map(splitLetters);
      const puzzle: ThreadPuzzle = { kind: "thread", ...thread, grid, language };
      const playthrough = new ThreadPlaythrough(puzzle);
      return { playthrough, coach: () => coach(playthrough.getView(), puzzle) };
    },
  },
];
