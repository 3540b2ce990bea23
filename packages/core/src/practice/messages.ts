import type { NoValues } from "../messages.ts";

/** The codes and values of messages about practice. */
export interface PracticeMessages {
  "practice.word-count": { count: number; limit: number };
  "practice.no-clues": NoValues;
  "practice.done": NoValues;
  "practice.not-now": NoValues;
  "practice.nothing-more": NoValues;
  "practice.no-such-word": NoValues;
}

declare module "../messages.ts" {
  interface Messages extends PracticeMessages {}
}
