import { deviceNotes } from "../../platform/notes.ts";

const NOTE = "wordtangle-last-class";

/** The id of the class that the next set is offered to, or "" for none. */
export function lastClass(): string {
  return deviceNotes.read(NOTE) ?? "";
}

/** Has the next set offered to this class, or with "" to none. */
export function rememberClass(id: string): void {
  deviceNotes.write(NOTE, id || null);
}
