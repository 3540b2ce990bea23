import type { ThreadPuzzle } from "../src/index.ts";

/** A Thread to play in tests. Its thread, BRUSH, shares all but its B with the other words. */
export const BRUSH: ThreadPuzzle = {
  kind: "thread",
  grid: ["OOTN", "THAI", "ASPR", "GULI", "ERBA", "DNUN"].map((row) => [...row]),
  words: [
    { answer: "SAGE", clue: "Wise one in the herb rack", link: "sagebrush" },
    { answer: "UNDER", clue: "Below", link: "underbrush" },
    { answer: "NAIL", clue: "It gets hit on the head", link: "nail brush" },
    { answer: "PAINT", clue: "It's dull to watch it dry", link: "paintbrush" },
    { answer: "HAIR", clue: "Rapunzel's ladder", link: "hairbrush" },
    { answer: "TOOTH", clue: "Fairy's purchase" },
  ],
  thread: "BRUSH",
};
