import { requireArgument } from "../errors.ts";
import { addDays } from "../play/calendar.ts";
import { isDueOn, isKnown, type PracticeHistory, type WordHistory } from "./history.ts";
import {
  chooseWords,
  dayAt,
  type LearnerDay,
  type PlannedWord,
  plannedKeys,
  SESSION_WORDS,
  sessionOf,
  wordsToReview,
} from "./plan.ts";
import { askedIn, PRACTICE_LIMITS, type PracticeList, type PracticeWord } from "./practice-list.ts";

const WEEK = 7;
const MOST_TRICKY = 10;

/** When a list is looked at, and how its sessions are made up. */
export interface PracticeOptions {
  /** The clock, in milliseconds. Days are those of the device's calendar. */
  readonly now: () => number;
  /** The most new words in a session that has not begun. The default is 6. */
  readonly newWords?: number;
}

/** How a list stands today, in a few figures. */
export interface PracticeToday {
  /** The day that counts, as YYYY-MM-DD. A session that is under way at midnight keeps its day. */
  readonly day: string;
  /** What is left of the day's session. */
  readonly due: number;
  readonly new: number;
  /** The words that are known, and all the list's words, with any that are set aside. */
  readonly known: number;
  readonly of: number;
  /** The words that have a mark, and are neither known nor set aside. */
  readonly learning: number;
  /** Whether the day's session has had a move. */
  readonly begun: boolean;
  /** The session is done, and "Keep going" would have words. */
  readonly canGoOn: boolean;
  /** Once it is done, the next day that has a session; `null` before that, or if none will. */
  readonly comeBack: string | null;
}

/** How one word stands. A word that has no mark yet is unseen. */
export interface WordProgress extends PracticeWord {
  readonly state: "known" | "learning" | "unseen" | "aside";
  /** The day on which it is next asked, or `null` if it is unseen or set aside. */
  readonly due: string | null;
  /** The days on which it was marked, and those on which it was wrong. */
  readonly marks: number;
  readonly misses: number;
}

/** All that a list's own page shows. Known, learning, unseen and aside add up to `of`. */
export interface PracticeOverview extends PracticeToday {
  readonly unseen: number;
  readonly aside: number;
  /** The session is done, and "Review early" would have words. */
  readonly canReview: boolean;
  /** Every word as it is asked, in the list's order. */
  readonly words: readonly WordProgress[];
  /** Up to ten words that have been missed and are not set aside, the most often missed first. */
  readonly trickiest: readonly WordProgress[];
  /** The words that fall due on each of seven days. The first is today, with all that are late. */
  readonly week: readonly { readonly day: string; readonly due: number }[];
}

/** A learner's words on the day that counts now. */
export function learnerDay(
  list: PracticeList,
  history: PracticeHistory,
  options: PracticeOptions,
): LearnerDay {
  requireArgument(list?.words?.[0]?.key, "list", "newPracticeList(words)");
  requireArgument(history?.scheduler, "history", "new PracticeHistory(scheduler)");
  requireArgument(typeof options?.now === "function", "options", "{ now: Date.now }");
  const { now, newWords = SESSION_WORDS.new } = options;
  const most = PRACTICE_LIMITS.newWords;
  const isCount = Number.isInteger(newWords) && newWords >= 0 && newWords <= most;
  requireArgument(isCount, "newWords", `a whole number from 0 to ${most}`);
  const learner = { words: askedIn(list).words, history, newWords };
  return { ...learner, day: dayAt(now(), learner) };
}

function dueDay(word: WordHistory, day: string): string | null {
  return isDueOn(word, day) ? day : word.aside ? null : (word.mark?.due ?? null);
}

function nextSessionDay({ words, history, day, newWords }: LearnerDay): string | null {
  const tomorrow = addDays(day, 1);
  const days = words.flatMap(({ key }) => {
    const word = history.of(key);
    return !word.mark && !word.aside && newWords > 0 ? tomorrow : (dueDay(word, tomorrow) ?? []);
  });
  return [...new Set(days)].sort()[0] ?? null;
}

export function figuresOn(today: LearnerDay, session: readonly PlannedWord[]): PracticeToday {
  const { words, history, day } = today;
  const left = session.filter(({ isThrough }) => !isThrough);
  const fresh = left.filter(({ isNew }) => isNew).length;
  return {
    day,
    due: left.length - fresh,
    new: fresh,
    known: countIn(today, "known"),
    of: words.length,
    learning: countIn(today, "learning"),
    begun: plannedKeys(history.on(day)).size > 0,
    canGoOn: left.length === 0 && chooseWords(today).length > 0,
    comeBack: left.length === 0 ? nextSessionDay(today) : null,
  };
}

/** How a list stands now, without making any game. It is enough for a card: "14 due, 6 new". */
export function practiceToday(
  list: PracticeList,
  history: PracticeHistory,
  options: PracticeOptions,
): PracticeToday {
  const today = learnerDay(list, history, options);
  return figuresOn(today, sessionOf(today));
}

/** How a list and each of its words stand now, and what the coming week holds. */
export function practiceOverview(
  list: PracticeList,
  history: PracticeHistory,
  options: PracticeOptions,
): PracticeOverview {
  const today = learnerDay(list, history, options);
  const words = today.words.map((word): WordProgress => {
    const past = history.of(word.key);
    const { marks = 0, misses = 0 } = past.mark ?? {};
    return { ...word, state: stateOf(past), due: dueDay(past, today.day), marks, misses };
  });
  const session = sessionOf(today);
  return {
    ...figuresOn(today, session),
    canReview: session.every(({ isThrough }) => isThrough) && wordsToReview(today).length > 0,
    unseen: countIn(today, "unseen"),
    aside: countIn(today, "aside"),
    words,
    trickiest: words
      .filter(({ state, misses }) => misses > 0 && state !== "aside")
      .sort((a, b) => b.misses - a.misses || a.marks - b.marks)
      .slice(0, MOST_TRICKY),
    week: Array.from({ length: WEEK }, (_, ahead) => {
      const day = addDays(today.day, ahead);
      return { day, due: words.filter(({ due }) => due === day).length };
    }),
  };
}

function countIn({ words, history }: LearnerDay, state: WordProgress["state"]): number {
  return words.filter(({ key }) => stateOf(history.of(key)) === state).length;
}

function stateOf(word: WordHistory): WordProgress["state"] {
  if (word.aside) return "aside";
  if (!word.mark) return "unseen";
  return isKnown(word) ? "known" : "learning";
}
