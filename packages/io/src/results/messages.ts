import type { NoValues } from "@wordtangle/core";

/** The codes and values of messages about registers and forms. */
export interface ClassMessages {
  "form.not-https": NoValues;
  "form.no-code": NoValues;
  "form.too-long": { limit: number };
  "register.empty": NoValues;
  "register.too-many": { limit: number };
  "register.long-name": { line: number; limit: number };
  "register.too-many-to-tap": { limit: number };
  "result.unlike-sets": NoValues;
  "result.not-text": NoValues;
}

declare module "@wordtangle/core" {
  interface Messages extends ClassMessages {}
}
