// This reads no set and no run, so that a list of them loads none of that code.
import type { SaveStore } from "../progress/save-store.ts";

/** There is a note for each pupil who is part of the way through a set. It has no name or score. */
export const UNFINISHED_SETS = "unfinished-sets/";

/** The way back to a set that somebody on this device has not finished. */
export interface UnfinishedSet {
  readonly id: string;
  readonly title: string;
  readonly code: string;
  /** When it was last opened, in milliseconds since 1970. */
  readonly openedAt: number;
  readonly dismissed?: boolean;
}

function noteIn(text: string): UnfinishedSet[] {
  try {
    const note = JSON.parse(text);
    const hasTexts = [note.id, note.title, note.code].every((each) => typeof each === "string");
    return hasTexts && Number.isFinite(note.openedAt) ? [note] : [];
  } catch {
    // The set's link still finds its runs.
    return [];
  }
}

/** Each unfinished set once, the most recently opened first. */
export async function unfinishedSets(store: SaveStore): Promise<UnfinishedSet[]> {
  const notes = (await store.entries(UNFINISHED_SETS)).flatMap(([, text]) => noteIn(text));
  return notes
    .sort((a, b) => b.openedAt - a.openedAt)
    .filter((note, at) => notes.findIndex(({ id }) => id === note.id) === at);
}

/** Puts a set away until it is next played, or brings it back. */
export async function dismissSet(store: SaveStore, id: string, dismissed: boolean): Promise<void> {
  for (const [key, text] of await store.entries(`${UNFINISHED_SETS}${id}/`)) {
    for (const note of noteIn(text)) await store.write(key, JSON.stringify({ ...note, dismissed }));
  }
}
