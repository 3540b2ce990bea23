import type { NoValues } from "@wordtangle/core";

/** The codes and values of messages about lists to practise. */
export interface PracticeListMessages {
  "practice.not-a-code": NoValues;
  "practice.no-such-topic": { topic: string; topics: readonly string[] };
}

declare module "@wordtangle/core" {
  interface Messages extends PracticeListMessages {}
}
