import { ThreadPlaythrough, type ThreadPuzzle, type ThreadView } from "@wordtangle/core";
import type { Lesson } from "../common/web-game.ts";

const PUZZLE: ThreadPuzzle = {
  kind: "thread",
  grid: ["SNFO", "WOTO", "MEAL", "..BL"].map((row) => [...row]),
  words: [
    { answer: "SNOW", clue: "White flakes in winter", link: "snowball" },
    { answer: "FOOT", clue: "It goes in a shoe", link: "football" },
    { answer: "MEAT", clue: "What a butcher sells", link: "meatball" },
  ],
  thread: "BALL",
};

function coach({ status, clues, thread, wrongPulls }: ThreadView): string {
  const found = clues.filter(({ answer }) => answer).length;
  if (status === "won") {
    return "A daily has six clues. Pull with three words still hidden, and no help, for three stars.";
  }
  if (status === "lost") return "The thread was BALL. A lesson counts for nothing.";
  if (thread) return "That’s the thread! Now clear the board.";
  if (wrongPulls.length > 0)
    return "Three wrong pulls lose. Try BALL, from the B in the bottom row.";
  if (found === 0) return "Trace SNOW, from the top left. Paths turn, but never go diagonally.";
  if (found === 1) return "Tiles that no word needs fall away. Now solve another clue.";
  return found === 2
    ? "Which word can follow both answers? Trace it, then press Pull the thread."
    : "Only the thread is left. Trace it to finish.";
}

/** How to play Thread. */
export const LESSONS: readonly Lesson[] = [
  {
    name: "thread",
    title: "Pull a thread",
    start() {
      const playthrough = new ThreadPlaythrough(PUZZLE);
      return { playthrough, coach: () => coach(playthrough.getView()) };
    },
  },
];
