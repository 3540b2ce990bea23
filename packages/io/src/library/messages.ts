import type { Message, NoValues } from "@wordtangle/core";

/** The codes and values of messages about a library of lists. */
export interface LibraryMessages {
  "library.newer": { version: number };
  "library.too-large": { megabytes: number };
  "library.cannot-open": { cause: Message };
  "library.not-a-code": NoValues;
  "library.erased": NoValues;
  "library.no-class": NoValues;
  "backup.class-skipped": { cause: Message };
  "backup.classes-cut-short": NoValues;
  "backup.practice-skipped": { cause: Message };
  "backup.no-room": { title: string };
  "backup.not-one": NoValues;
  "backup.list-skipped": { cause: Message };
  "backup.cut-short": { lists: number };
  "create.no-word": NoValues;
  "create.word-is-link": NoValues;
  "create.no-hidden-word": NoValues;
  "create.repeats-word": { number: number };
  "create.list-is-link": NoValues;
  "create.list-is-backup": NoValues;
}

declare module "@wordtangle/core" {
  interface Messages extends LibraryMessages {}
}
