export { checkThread, solveThread } from "./check.ts";
export { THREAD } from "./definition.ts";
export type { ThreadMessages } from "./messages.ts";
export { type ThreadRank, threadRank } from "./ranks.ts";
export { PULLS } from "./scoring.ts";
export { spell, tileCells, tileLetters } from "./spelling.ts";
export { ThreadPlaythrough } from "./thread-playthrough.ts";
export { EMPTY_CELL, THREAD_WORDS, type ThreadPuzzle, type ThreadWord } from "./thread-puzzle.ts";
export type {
  ThreadClue,
  ThreadEvent,
  ThreadInput,
  ThreadMove,
  ThreadView,
} from "./thread-view.ts";
export { pathForTyped, pickTile } from "./tracing.ts";
