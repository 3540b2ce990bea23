import type { Message, NoValues } from "@wordtangle/core";

/** The codes and values of messages about a player's progress. */
export interface ProgressMessages {
  "progress.not-saving": { cause: Message };
  "progress.save-skipped": { key: string; cause: Message };
  "progress.cannot-read": { cause: Message };
  "progress.cannot-store": { cause: Message };
  "export.too-large": { megabytes: number };
  "import.save-skipped": { cause: Message };
  "import.too-many-copies": { limit: number };
  "import.too-many-problems": { limit: number };
  "import.cut-short": { saves: number };
  "import.no-saves": NoValues;
}

declare module "@wordtangle/core" {
  interface Messages extends ProgressMessages {}
}
