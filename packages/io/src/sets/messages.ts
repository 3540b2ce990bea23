import type { NoValues } from "@wordtangle/core";

/** The codes and values of messages about the codes of sets and results. */
export interface SetFormatMessages {
  "set.not-a-code": NoValues;
  "set.newer": { version: number };
  "set.other-run": NoValues;

  "result.damaged": NoValues;
  "result.newer": { version: number };
  "result.foreign": { name: string };
  "result.too-much-text": { characters: number; codes: number };
}

declare module "@wordtangle/core" {
  interface Messages extends SetFormatMessages {}
}
