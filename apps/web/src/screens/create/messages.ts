import { type Message, message, type NoValues } from "@wordtangle/core";

const ENGLISH = {
  "create.clues-offline":
    "Suggested clues are not on this device yet. Go online, or give every word a clue.",
  "create.pdf-offline": "Saving a PDF needs a connection the first time. Choose Print instead.",
};

/** A worker cannot translate, so it sends these as codes. */
export type CreateMessages = Record<keyof typeof ENGLISH, NoValues>;

declare module "@wordtangle/core" {
  interface Messages extends CreateMessages {}
}

/** One of Create's messages that have no values. */
export function createMessage(code: keyof typeof ENGLISH): Message {
  return message(code, {}, ENGLISH[code]) as Message;
}
