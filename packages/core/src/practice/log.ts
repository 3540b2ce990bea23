/** Every `PracticeEvent`. */
export const PRACTICE_EVENTS = [
  "planned",
  "met",
  "claimed",
  "jumbled",
  "traced",
  "hint",
  "right",
  "hinted",
  "wrong",
  "aside",
  "back",
  "wanted",
] as const;

/**
 * What happened to a word. A session's words are `planned` together, at one time. Meet ends in `met`,
 * or in `claimed` for "I know it". An attempt at Spell is `right`, `hinted` or `wrong`. A word that
 * is `wanted` comes first until it is next marked. Later releases may add events.
 */
export type PracticeEvent = (typeof PRACTICE_EVENTS)[number];

/** How an attempt at Spell went. */
export type Grade = Extract<PracticeEvent, "right" | "hinted" | "wrong">;

/** One line of a learner's log. A log is a set of these, so two logs merge by union. */
export interface PracticeEntry {
  /** The word's `key`. */
  readonly word: string;
  /** The date on the learner's calendar, as YYYY-MM-DD. */
  readonly day: string;
  /** In milliseconds. It never runs backwards within one device's log. */
  readonly time: number;
  readonly event: PracticeEvent;
}

export function isGrade(event: PracticeEvent): event is Grade {
  return event === "right" || event === "hinted" || event === "wrong";
}

/** The one order of any log. It is 0 only for equal entries. */
export function compareEntries(a: PracticeEntry, b: PracticeEntry): number {
  return (
    a.time - b.time ||
    compareText(a.day, b.day) ||
    compareText(a.event, b.event) ||
    compareText(a.word, b.word)
  );
}

/** The entries in their order, each once. */
export function inLogOrder(entries: readonly PracticeEntry[]): PracticeEntry[] {
  return entries
    .toSorted(compareEntries)
    .filter((entry, at, sorted) => at === 0 || compareEntries(sorted[at - 1]!, entry) !== 0);
}

export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);
