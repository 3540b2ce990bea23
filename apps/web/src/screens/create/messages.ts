import { type Message, message, type NoValues } from "@wordtangle/core";

const ENGLISH = {
  "create.no-word": "The clue has no word.",
  "create.word-is-link": "This is a link, and not a word.",
  "create.no-hidden-word": "Its week or unit has no hidden word yet.",
  "create.list-is-link":
    "That is a link, and not a list of words. Open it, copy its words, and paste those here.",
  "create.list-is-backup": "That is a backup. Open My lists, and choose Restore.",
  "create.clues-offline":
    "Suggested clues are not on this device yet. Go online, or give every word a clue.",
  "create.pdf-offline": "Saving a PDF needs a connection the first time. Choose Print instead.",
};

/** Create's workers cannot word a sentence, and some of these are stored, so they have codes. */
export interface CreateMessages extends Record<keyof typeof ENGLISH, NoValues> {
  "create.repeats-word": { number: number };
}

declare module "@wordtangle/core" {
  interface Messages extends CreateMessages {}
}

/** One of Create's messages that have no values. */
export function createMessage(code: keyof typeof ENGLISH): Message {
  return message(code, {}, ENGLISH[code]) as Message;
}
