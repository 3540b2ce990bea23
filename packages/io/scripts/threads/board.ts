import { generateThread, type ThreadPuzzle } from "@wordtangle/core";
import { answerWords, rudeWords } from "../../src/words/index.ts";
import type { ThreadSource } from "./sources.ts";
import { boardFaults } from "./standards.ts";

const MOST_SEEDS = 8;

/** The puzzle on a board that meets every standard. Throws, with the reason, if none is found. */
export function withBoard({ thread, entries }: ThreadSource): ThreadPuzzle {
  const vocabulary = { commonWords: answerWords(), rudeWords: rudeWords() };
  for (let seed = 1; ; seed++) {
    const { puzzle } = generateThread(entries, { thread, seed, effort: "high", ...vocabulary });
    const faults = boardFaults(puzzle);
    if (faults.length === 0) return puzzle;
    if (seed === MOST_SEEDS) throw new Error(`on the best board found, ${faults.join(", and ")}`);
  }
}
