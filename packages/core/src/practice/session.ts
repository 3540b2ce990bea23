import { message } from "../messages.ts";
import { localDate } from "../play/calendar.ts";
import { type Outcome, type Rejection, reject, unknownMove } from "../play/playthrough.ts";
import { type BoardOptions, fitsGrid, jumbleOf } from "./boards.ts";
import { isKnown, isMarkedOn, type PracticeHistory } from "./history.ts";
import type { PracticeEntry, PracticeEvent } from "./log.ts";
import { figuresOn, learnerDay, type PracticeOptions } from "./overview.ts";
import {
  chooseWords,
  type LearnerDay,
  LONGEST_PAUSE,
  type PlannedWord,
  plannedKeys,
  sessionOf,
  wordsToReview,
} from "./plan.ts";
import { askedIn, type PracticeList, type PracticeWord, wordKey } from "./practice-list.ts";
import type { PracticeMove, PracticeView, PractisedWord } from "./practice-view.ts";
import { beginStep, type Step, type WordEvent } from "./steps.ts";
import { nextTurn, progressOf, type StepKind, type Suits } from "./turns.ts";

/** How a session is run. */
export interface SessionOptions extends PracticeOptions {
  /** More words to keep out of its scrambles and grids. */
  readonly rudeWords?: readonly string[];
}

interface InHand extends Step {
  readonly step: StepKind;
  readonly again: boolean;
}

/**
 * A day's practice of one list. All that it knows is in the list and the history, so a new session on
 * the same history goes on where the last one stopped. Store `getEntries()` after each move.
 *
 * @example
 * const session = new PracticeSession(list, new PracticeHistory(scheduler), { now: Date.now });
 * session.getView().word; // { text: "el perro", clue: "dog", … }
 * session.play({ type: "next" });
 */
export class PracticeSession {
  readonly list: PracticeList;
  readonly #options: SessionOptions;
  readonly #language?: string;
  readonly #entries: PracticeEntry[] = [];
  /** Whether each word has a Jumble, which takes some work to tell. */
  readonly #jumbles = new Map<string, boolean>();
  #today: LearnerDay;
  #activeAt: number;
  #inHand: InHand | null = null;
  #turn = 0;
  #view: PracticeView | null = null;

  /** Opening logs nothing. Moves add their entries to `history`. */
  constructor(list: PracticeList, history: PracticeHistory, options: SessionOptions) {
    this.#today = learnerDay(list, history, options);
    this.list = list;
    this.#options = options;
    this.#language = askedIn(list).language;
    this.#activeAt = options.now();
    this.#goOn();
  }

  /** The history that it plays on. @internal */
  get history(): PracticeHistory {
    return this.#today.history;
  }

  /** Goes on with a history that also holds another tab's entries. The step in hand stays. @internal */
  catchUp(history: PracticeHistory): void {
    this.#today = { ...this.#today, history };
    this.#view = null;
    if (!this.#inHand) this.#goOn();
  }

  /** A copy of the entries that this object's moves have added to the log. */
  getEntries(): PracticeEntry[] {
    return [...this.#entries];
  }

  /** A snapshot of everything that a front end shows, but for the game in hand, which is live. */
  getView(): PracticeView {
    this.#view ??= this.#describe();
    return this.#view;
  }

  /** The word that is being met or asked, for a front end to say aloud or to name when set aside. */
  wordInHand(): PracticeWord | null {
    return this.#inHand?.word() ?? null;
  }

  /** Applies a move of the session, or of the game in hand, if it is legal. */
  play(move: PracticeMove): Outcome<PracticeView> {
    return (move ? this.#apply(move) : unknownMove(move)) ?? { ok: true, view: this.getView() };
  }

  #apply(move: PracticeMove): Rejection | null {
    const inHand = this.#inHand;
    switch (move.type) {
      case "next":
      case "known":
        if (inHand?.step === "meet") {
          const event = move.type === "next" ? "met" : "claimed";
          this.#logStep([{ word: inHand.word().key, event }]);
        } else if (move.type === "known" || !inHand || inHand.game!.getStatus() === "playing") {
          return this.#notNow();
        }
        return this.#goOn();
      case "more":
        return inHand ? this.#notNow() : this.#beginAnother();
      case "review":
        return inHand ? this.#notNow() : this.#beginReview();
      case "first":
        return Array.isArray(move.words) ? this.#putFirst(move.words) : unknownMove(move);
      case "set-aside":
        return this.#logAside(move.key ?? inHand?.word().key, "aside");
      case "bring-back":
        return this.#logAside(move.key, "back");
      default: {
        // Each game refuses the moves of the others.
        const outcome = inHand?.game?.play(move as never) ?? this.#notNow();
        return outcome.ok ? null : outcome;
      }
    }
  }

  #notNow(): Rejection {
    if (!this.#inHand) {
      return reject("game-over", message("practice.done", {}, "Today's session is done."));
    }
    return reject("not-allowed", message("practice.not-now", {}, "That is not part of this step."));
  }

  #beginAnother(): Rejection | null {
    this.#turnToToday();
    if (this.#plan()) return this.#goOn();
    const english = "Nothing more is due today, and no new word is waiting.";
    return reject("not-allowed", message("practice.nothing-more", {}, english));
  }

  #beginReview(): Rejection | null {
    this.#turnToToday();
    return this.#plan(wordsToReview(this.#today)) ? this.#goOn() : this.#notNow();
  }

  #putFirst(texts: readonly string[]): null {
    this.#turnToToday();
    const { words, history, day } = this.#today;
    const keys = new Set(texts.map((text) => wordKey(String(text), this.list.language)));
    const wanted = words.filter(({ key }) => {
      const past = history.of(key);
      return keys.has(key) && !past.aside && !isMarkedOn(past, day);
    });
    if (wanted.length === 0) return null;
    this.#log(wanted.map(({ key }) => ({ word: key, event: "wanted" })));
    this.#plan();
    return this.#goOn();
  }

  #logAside(key: string | undefined, event: PracticeEvent): Rejection | null {
    if (key === undefined) return this.#notNow();
    if (!this.#today.words.some((word) => word.key === key)) {
      const english = "That word is not in the list.";
      return reject("not-an-answer", message("practice.no-such-word", {}, english));
    }
    this.#followClock();
    this.#log([{ word: key, event }]);
    return !this.#inHand || this.#inHand.word().key === key ? this.#goOn() : null;
  }

  /** Begins the next step, or ends the session. */
  #goOn(): null {
    this.#followClock();
    const { words: list, history, day } = this.#today;
    const turn = nextTurn(sessionOf(this.#today), history.on(day), this.#suits);
    [this.#inHand, this.#view] = [null, null];
    this.#turn++;
    if (!turn) return null;
    const step = beginStep(turn, { ...this.#boardOptions(), list, accents: this.list.accents });
    const again = turn.step === "spell" && isMarkedOn(history.of(step.word().key), day);
    const inHand = { ...step, step: turn.step, again };
    this.#inHand = inHand;
    let logged = step.wordEvents().length;
    step.game?.onMove(() => {
      // A board that is still on its way out may pass on a late tap.
      if (this.#inHand !== inHand) return;
      const wordEvents = step.wordEvents();
      this.#logStep(wordEvents.slice(logged));
      logged = wordEvents.length;
    });
    return null;
  }

  #boardOptions(): BoardOptions {
    return { seed: this.#today.day, language: this.#language, rudeWords: this.#options.rudeWords };
  }

  readonly #suits: Suits = (word, game) => {
    if (game === "tangle") return fitsGrid(word, this.#language);
    const id = `${this.#today.day} ${word.key}`;
    if (!this.#jumbles.has(id)) this.#jumbles.set(id, !!jumbleOf(word, this.#boardOptions()));
    return this.#jumbles.get(id)!;
  };

  /** A session that is left open overnight becomes the new day's. */
  #followClock(): void {
    const now = this.#options.now();
    if (Math.abs(now - this.#activeAt) > LONGEST_PAUSE) this.#turnToToday();
    this.#activeAt = now;
  }

  #turnToToday(): void {
    this.#today = { ...this.#today, day: localDate(this.#options.now()) };
    this.#view = null;
  }

  /** Logs the words of a session that begins now, and says whether there are any. */
  #plan(words = chooseWords(this.#today)): boolean {
    this.#log(words.map(({ key }) => ({ word: key, event: "planned" })));
    return words.length > 0;
  }

  #logStep(wordEvents: readonly WordEvent[]): void {
    this.#followClock();
    if (plannedKeys(this.history.on(this.#today.day)).size === 0) this.#plan();
    for (const wordEvent of wordEvents) this.#log([wordEvent]);
  }

  /** Logs at one time, which is after every entry so far, whatever the clock says. */
  #log(wordEvents: readonly WordEvent[]): void {
    const { history, day } = this.#today;
    const time = Math.max(Math.floor(this.#options.now()), (history.latest()?.time ?? 0) + 1);
    const entries = wordEvents.map((wordEvent) => ({ ...wordEvent, day, time }));
    history.add(entries);
    this.#entries.push(...entries);
    this.#view = null;
  }

  #describe(): PracticeView {
    const [inHand, session] = [this.#inHand, sessionOf(this.#today)];
    return {
      ...figuresOn(this.#today, session),
      step: inHand?.step ?? "done",
      turn: this.#turn,
      word: inHand?.step === "meet" ? inHand.word() : null,
      ...(this.#language && { language: this.#language }),
      playthrough: inHand?.game ?? null,
      again: inHand?.again ?? false,
      progress: progressOf(session),
      practised: inHand ? [] : this.#practised(session),
    };
  }

  /** In the list's order. */
  #practised(session: readonly PlannedWord[]): PractisedWord[] {
    const planned = new Map(session.map((each) => [each.word.key, each]));
    return this.#today.words.flatMap((word) => {
      const [isNew, past] = [planned.get(word.key)?.isNew, this.history.of(word.key)];
      if (isNew === undefined || !past.mark) return [];
      return { ...word, grade: past.mark.grade, isNew, isKnown: isKnown(past) };
    });
  }
}
