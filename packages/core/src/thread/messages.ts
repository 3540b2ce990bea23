import type { Cell } from "../grid/grid.ts";
import type { Message, NoValues } from "../messages.ts";
import type { ThreadRank } from "./ranks.ts";

/** The codes and values of Thread's messages. Clues, columns and rows count from 0. */
export interface ThreadMessages {
  /** `link` comes once the thread is pulled, if the word has one. */
  "thread.found": { answer: string; wordsLeft: number; pulled: boolean; link?: string };
  "thread.pulled": { thread: string; wordsLeft: number };
  "thread.wrong-pull": { word: string; pullsLeft: number };
  /** `clue` is `null` for the thread; `place` counts the word's letters from 1. */
  "thread.hint": Cell & { clue: number | null; place: number; letter: string };
  "thread.won": { thread: string; hidden: number };
  "thread.lost": { thread: string; gaveUp: boolean };
  "thread.score": {
    won: boolean;
    hidden: number;
    hints: number;
    wrongPulls: number;
    rank?: Message;
  };
  "thread.rank": { rank: ThreadRank };
  "thread.nudge-kinds": NoValues;
  "thread.nudge-phrases": NoValues;
  "thread.nudge-traits": NoValues;

  "thread.too-short": NoValues;
  "thread.bad-path": NoValues;
  "thread.not-on-board": { word: string };
  "thread.not-an-answer": { word: string };
  "thread.already-found": { word: string };
  "thread.already-pulled": { word: string };
  "thread.near-miss": { word: string };
  "thread.clue-not-open": { clue: number };
  "thread.hint-too-soon": NoValues;
  "thread.all-marked": NoValues;

  "thread.word-count": { count: number; fewest: number; most: number };
  "thread.word-twice": { answer: string };
  "thread.no-path": { answer: string };
  "thread.many-paths": { answer: string };
  "thread.spare-tile": Cell & { letter: string };
  "thread.is-the-thread": { answer: string };
  "thread.cannot-lay": { answer: string };
}

declare module "../messages.ts" {
  interface Messages extends ThreadMessages {}
}
