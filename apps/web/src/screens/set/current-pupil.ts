import type { GameSet } from "@wordtangle/core";
import { setId } from "@wordtangle/io/sets";
import { tabNotes } from "../../platform/notes.ts";

const keyOf = (set: GameSet): string => `wordtangle-pupil-${setId(set)}`;

/** Notes who is in the middle of a set in this tab, or with no name that nobody is. */
export function notePupil(set: GameSet, name?: string): void {
  tabNotes.write(keyOf(set), name);
}

/** Who was playing when this page was reloaded. On any other arrival it may be somebody else. */
export function pupilBeforeReload(set: GameSet): string | null {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type !== "reload" || arrival.name !== location.href) return null;
  return tabNotes.read(keyOf(set)) ?? null;
}
