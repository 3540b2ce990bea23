// Which words make up a day's session.
import { addDays, daysBetween, localDate } from "../play/calendar.ts";
import { isDueOn, isMarkedOn, type PracticeHistory } from "./history.ts";
import { compareText, isGrade, type PracticeEntry, type PracticeEvent } from "./log.ts";
import type { PracticeWord } from "./practice-list.ts";

/** The most due words in a session, and the usual number of new ones. */
export const SESSION_WORDS = { due: 20, new: 6 } as const;

/** Kept for the longest overdue. Words missed daily are the most at risk, and would fill every session. */
const PLACES_FOR_OVERDUE = 2;

/** A session outlasts midnight unless the learner has been away for this long. */
export const LONGEST_PAUSE: number = 30 * 60_000;

/** A learner's words on one day. */
export interface LearnerDay {
  /** As they are asked. */
  readonly words: readonly PracticeWord[];
  readonly history: PracticeHistory;
  readonly day: string;
  readonly newWords: number;
}

/** A word of the session, and how far it has got. */
export interface PlannedWord {
  readonly word: PracticeWord;
  /** It had no mark before this day. */
  readonly isNew: boolean;
  /** What has happened to it on this day, in order. */
  readonly events: readonly PracticeEvent[];
  /** It has no step left. */
  readonly isThrough: boolean;
}

/** The words of a session that begins now: due ones, and then new ones unless too many are due. */
export function chooseWords(today: LearnerDay): PracticeWord[] {
  const { words, history, day, newWords } = today;
  const due = words.filter(({ key }) => isDueOn(history.of(key), day));
  const unseen = words.filter(({ key }) => {
    const { mark, aside, wanted } = history.of(key);
    return !mark && !aside && (wanted || due.length <= SESSION_WORDS.due);
  });
  const urgent = byUrgency(due, today);
  const dueDay = ({ key }: PracticeWord): string => history.of(key).mark!.due;
  const overdue = urgent
    .splice(SESSION_WORDS.due - PLACES_FOR_OVERDUE)
    .sort((a, b) => compareText(dueDay(a), dueDay(b)))
    .slice(0, PLACES_FOR_OVERDUE);
  return [
    ...byUrgency([...urgent, ...overdue], today),
    ...byUrgency(unseen, today).slice(0, newWords),
  ];
}

/** The words of an early review: those most at risk, due or not, that have no mark for the day. */
export function wordsToReview(today: LearnerDay): PracticeWord[] {
  const met = today.words.filter(({ key }) => {
    const past = today.history.of(key);
    return past.mark && !past.aside && !isMarkedOn(past, today.day);
  });
  return byUrgency(met, today).slice(0, SESSION_WORDS.due);
}

/** Wanted words, then those most at risk, and then the rest in the list's order. */
function byUrgency(words: readonly PracticeWord[], { history, day }: LearnerDay): PracticeWord[] {
  const rankOf = ({ key }: PracticeWord): number => {
    const { mark, wanted } = history.of(key);
    // A chance of recall lies between 0 and 1, so -1 comes before any and 2 after.
    if (wanted) return -1;
    return mark
      ? history.scheduler.recall(mark.memory, Math.max(0, daysBetween(mark.day, day)))
      : 2;
  };
  return words
    .map((word) => ({ word, rank: rankOf(word) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ word }) => word);
}

/** The keys of the day's latest session. There are none until its first move. */
export function plannedKeys(entries: readonly PracticeEntry[]): Set<string> {
  const planned = entries.filter(({ event }) => event === "planned");
  const latest = planned.at(-1)?.time;
  return new Set(planned.filter(({ time }) => time === latest).map(({ word }) => word));
}

/** The day's latest session, or the one that would begin, in the order that its words start. */
export function sessionOf(today: LearnerDay): PlannedWord[] {
  const { history, day } = today;
  const entries = history.on(day);
  const keys = plannedKeys(entries);
  const kept = today.words.filter(({ key }) => keys.has(key) && !history.of(key).aside);
  return (keys.size > 0 ? byUrgency(kept, today) : chooseWords(today)).map((word) => {
    const { mark } = history.of(word.key);
    const events = entries.filter((entry) => entry.word === word.key).map(({ event }) => event);
    const grades = events.filter(isGrade);
    // A missed word is spelt once more, however that goes.
    const isThrough = grades.length > Number(grades[0] === "wrong");
    return { word, isNew: !mark || mark.met === day, events, isThrough };
  });
}

/** The day that counts at a moment: today, or yesterday while its session is still under way. */
export function dayAt(now: number, learner: Omit<LearnerDay, "day">): string {
  const [today, latest] = [localDate(now), learner.history.latest()];
  if (latest?.day !== addDays(today, -1) || now - latest.time > LONGEST_PAUSE) return today;
  const isBegun = plannedKeys(learner.history.on(latest.day)).size > 0;
  const session = isBegun ? sessionOf({ ...learner, day: latest.day }) : [];
  return session.every(({ isThrough }) => isThrough) ? today : latest.day;
}
