import { requireArgument } from "../errors.ts";
import { addDays, daysBetween } from "../play/calendar.ts";
import { compareEntries, type Grade, inLogOrder, isGrade, type PracticeEntry } from "./log.ts";

/** What a scheduler knows of how well a word is held. Only the scheduler reads it. */
export type WordMemory = readonly number[];

/** Decides when a word comes back. Both functions must be pure. */
export interface Scheduler {
  /** The memory after a mark that came `elapsed` days after the last, and the days to the next. */
  next(
    memory: WordMemory | null,
    grade: Grade,
    elapsed: number,
  ): { memory: WordMemory; days: number };
  /** The chance, from 0 to 1, that the word is recalled so many days after its last mark. */
  recall(memory: WordMemory, elapsed: number): number;
}

/** A word's latest mark, and the schedule that it left. */
export interface WordMark {
  readonly day: string;
  readonly grade: Grade;
  readonly due: string;
  readonly memory: WordMemory;
  /** The day of its first mark, which is the day on which it was met. */
  readonly met: string;
  /** How many days it has been marked on, and on how many of them it was wrong. */
  readonly marks: number;
  readonly misses: number;
}

/** What a log comes to for one word. */
export interface WordHistory {
  readonly mark?: WordMark;
  /** The day of its latest hint. */
  readonly hinted?: string;
  readonly aside?: true;
  readonly wanted?: true;
}

/** All that a `PracticeHistory` holds, as plain data. It is a cache, since the log gives it again. */
export interface PracticeSummary {
  readonly words: readonly (readonly [key: string, history: WordHistory])[];
  readonly recent: readonly PracticeEntry[];
}

const NOTHING: WordHistory = {};

/**
 * What a learner's log of one list comes to: each word's schedule, and the latest days' entries. The
 * same entries give the same history, in whatever order and however often they are given.
 *
 * @example
 * const history = new PracticeHistory(scheduler);
 * history.add([...thisDevice, ...thatDevice]);
 */
export class PracticeHistory {
  readonly scheduler: Scheduler;
  readonly #words: Map<string, WordHistory>;
  #recent: PracticeEntry[];

  constructor(scheduler: Scheduler);
  /** Starts from what `getSummary` gave. @internal */
  constructor(scheduler: Scheduler, summary: PracticeSummary);
  constructor(scheduler: Scheduler, summary: PracticeSummary = { words: [], recent: [] }) {
    requireArgument(scheduler?.next, "scheduler", "a Scheduler");
    this.scheduler = scheduler;
    this.#words = new Map(summary.words);
    this.#recent = [...summary.recent];
  }

  /**
   * Takes in entries that come after all those it holds. If one does not, it takes none and returns
   * `false`: give the whole log to a new history.
   */
  add(entries: readonly PracticeEntry[]): boolean {
    const [ordered, latest] = [inLogOrder(entries), this.latest()];
    if (latest && ordered[0] && compareEntries(latest, ordered[0]) >= 0) return false;
    for (const entry of ordered) {
      this.#remember(entry);
      const before = this.of(entry.word);
      const after = this.#after(before, entry);
      if (after !== before) this.#words.set(entry.word, after);
    }
    return true;
  }

  /** The history of the word with this key. @internal */
  of(key: string): WordHistory {
    return this.#words.get(key) ?? NOTHING;
  }

  /** The last entry, if there is one. @internal */
  latest(): PracticeEntry | undefined {
    return this.#recent.at(-1);
  }

  /** A day's entries in order, if it is the latest entry's day or next to it. @internal */
  on(day: string): PracticeEntry[] {
    return this.#recent.filter((entry) => entry.day === day);
  }

  /** A snapshot, from which a history starts without replaying the log. @internal */
  getSummary(): PracticeSummary {
    return { words: [...this.#words], recent: [...this.#recent] };
  }

  #remember(entry: PracticeEntry): void {
    if (this.latest()?.day !== entry.day) {
      const near = [-1, 0, 1].map((days) => addDays(entry.day, days));
      this.#recent = this.#recent.filter(({ day }) => near.includes(day));
    }
    this.#recent.push(entry);
  }

  #after(word: WordHistory, { event, day }: PracticeEntry): WordHistory {
    if (event === "hint") return { ...word, hinted: day };
    if (event === "wanted") return { ...word, wanted: true };
    if (event === "aside") return { ...word, aside: true };
    if (event === "back") return { ...word, aside: undefined };
    if (!isGrade(event) || isMarkedOn(word, day)) return word;
    const { mark: last, aside } = word;
    // The hint may have been taken in another tab.
    const grade = event === "right" && word.hinted === day ? "hinted" : event;
    const elapsed = last ? Math.max(0, daysBetween(last.day, day)) : 0;
    const { memory, days } = this.scheduler.next(last?.memory ?? null, grade, elapsed);
    const mark = {
      day,
      grade,
      memory,
      due: addDays(day, grade === "wrong" ? 1 : days),
      met: last && last.met < day ? last.met : day,
      marks: (last?.marks ?? 0) + 1,
      misses: (last?.misses ?? 0) + Number(grade === "wrong"),
    };
    return { mark, ...(aside && { aside }) };
  }
}

/** Whether a word has had its mark for the day. Somebody who flies west lives a date twice. */
export function isMarkedOn({ mark }: WordHistory, day: string): boolean {
  return !!mark && mark.day >= day && daysBetween(day, mark.day) <= 1;
}

/** Whether a word waits for Spell. One that a wrong clock marked far in the future does too. */
export function isDueOn(word: WordHistory, day: string): boolean {
  const { mark, aside, wanted } = word;
  if (!mark || aside || isMarkedOn(word, day)) return false;
  return mark.due <= day || mark.day > day || wanted === true;
}

/** Whether its latest mark was right, on a later day than the one on which it was met. */
export function isKnown({ mark, aside }: WordHistory): boolean {
  return !aside && mark?.grade === "right" && mark.day > mark.met;
}
