import type { NoValues } from "../messages.ts";

/** The codes and values of messages about sets and their pupils. */
export interface SetMessages {
  "set.empty": NoValues;
  "set.too-many-games": { games: number; limit: number };
  "set.too-many-words": { words: number; limit: number };
  "set.no-name": NoValues;
  "set.long-name": { limit: number };
  "set.run-misfit": NoValues;
}

declare module "../messages.ts" {
  interface Messages extends SetMessages {}
}
