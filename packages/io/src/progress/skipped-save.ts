import { type InputError, type Message, message, messageOf } from "@wordtangle/core";
import { printable } from "../text/printable.ts";

/** The warning about a stored text that cannot be read, and so is left as it is. */
export function skippedSave(key: string, error: InputError): Message {
  const cause = messageOf(error);
  const english = printable(`The save ${key} was kept but skipped. ${cause.message}`);
  return message("progress.save-skipped", { key, cause }, english);
}
