// Ninety days of a forgetful learner, under Practice and going round the list in order.
import { newPracticeList, PracticeHistory, PracticeSession, SeededRandom } from "@wordtangle/core";
import { practiceOverview } from "@wordtangle/core/internal";
import { madeUpWords, noonOn, playOn } from "../../core/test/learner.ts";
import { FSRS_SCHEDULER } from "../src/practice/index.ts";

export const DAYS = 90;
const WORDS = madeUpWords(300);
const GAP = { from: 40, to: 54 };
const ONE_DAY_MISSED_IN = 7;

/**
 * A memory that is not FSRS's. Recall halves with each half-life. Recalling a word multiplies its
 * half-life by up to 5, the more the nearer it was to being forgotten, and failing halves it. Being
 * shown a word gives it at least a half-life of its own, from half a day to 8 days.
 */
export class Forgetful {
  readonly #words = new Map<string, { halfLife: number; seen: number }>();
  readonly #first: Map<string, number>;
  readonly #random: SeededRandom;
  attempts = 0;

  constructor(seed: string, grasp: number) {
    this.#random = new SeededRandom(seed);
    this.#first = new Map(WORDS.map(({ text }) => [text, grasp * 2 ** (4 * this.#chance() - 1)]));
  }

  recall(text: string, day: number): number {
    const word = this.#words.get(text);
    return word ? 2 ** ((word.seen - day) / word.halfLife) : 0;
  }

  /** Meeting a word, or being shown it after a miss. */
  see(text: string, day: number): void {
    const halfLife = Math.max(this.#first.get(text)!, this.#words.get(text)?.halfLife ?? 0);
    this.#words.set(text, { halfLife, seen: day });
  }

  attempt(text: string, day: number): boolean {
    const [recall, word] = [this.recall(text, day), this.#words.get(text)];
    const isRight = this.#chance() < recall;
    if (word) word.halfLife *= isRight ? 1 + 4 * Math.sqrt(1 - recall) : 0.5;
    this.see(text, day);
    this.attempts++;
    return isRight;
  }

  /** How many words a test on this day is expected to get right. */
  score(day: number): number {
    return Math.round(WORDS.reduce((sum, { text }) => sum + this.recall(text, day), 0));
  }

  #chance(): number {
    return this.#random.getRandomInteger(2 ** 30) / 2 ** 30;
  }
}

/** `grasp` scales how long a word is held at first. The baseline has each day's attempts at Spell. */
export function simulate(seed: string, grasp = 1) {
  const [list, history] = [newPracticeList(WORDS), new PracticeHistory(FSRS_SCHEDULER)];
  const [learner, plodder] = [new Forgetful(seed, grasp), new Forgetful(seed, grasp)];
  const calendar = new SeededRandom(`days ${seed}`);
  const plodded = new Map<string, boolean>();
  const sessions: { due: number; new: number; waiting: number; steps: number }[] = [];
  /** For each word, the sessions in a row that it has been due for and not asked in. */
  const passedOver = new Map<string, number>();
  let longestWait = 0;
  for (let day = 0; day < DAYS; day++) {
    if (calendar.getRandomInteger(ONE_DAY_MISSED_IN) === 0) continue;
    if (day >= GAP.from && day < GAP.to) continue;
    const clock = { now: () => noonOn(day) };
    const overview = practiceOverview(list, history, clock);
    const session = new PracticeSession(list, history, clock);
    const steps = playOn(session, (text) => {
      if (!history.of(text).mark) learner.see(text, day);
      return learner.attempt(text, day);
    });
    const { practised } = session.getView();
    const fresh = practised.filter(({ isNew }) => isNew).length;
    const waiting = overview.words.filter(({ due }) => due === overview.day);
    sessions.push({
      due: practised.length - fresh,
      new: fresh,
      waiting: waiting.length,
      steps: steps.length,
    });
    for (const { key } of waiting) {
      const isAsked = practised.some((word) => word.key === key);
      passedOver.set(key, isAsked ? 0 : (passedOver.get(key) ?? 0) + 1);
      longestWait = Math.max(longestWait, passedOver.get(key)!);
    }
    while (plodder.attempts < learner.attempts) {
      const { text } = WORDS[plodder.attempts % WORDS.length]!;
      plodded.set(text, plodder.attempt(text, day));
    }
  }
  const { known, unseen } = practiceOverview(list, history, { now: () => noonOn(DAYS) });
  const outcome = (who: Forgetful) => ({
    recalled: who.score(DAYS),
    monthLater: who.score(DAYS + 30),
  });
  return {
    sessions,
    longestWait,
    attempts: learner.attempts,
    practice: { met: WORDS.length - unseen, known, ...outcome(learner) },
    baseline: {
      met: plodded.size,
      known: [...plodded.values()].filter(Boolean).length,
      ...outcome(plodder),
    },
  };
}
