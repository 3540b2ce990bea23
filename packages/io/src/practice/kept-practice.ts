import {
  type Outcome,
  type PracticeMove,
  type PracticeOverview,
  PracticeSession,
  type PracticeView,
  type SessionOptions,
} from "@wordtangle/core";
import { practiceOverview } from "@wordtangle/core/internal";
import type { VersionedList } from "../progress/practice-store/documents.ts";
import { PIECES_IN_A_FOLD, type StoredLog } from "../progress/practice-store/pieces.ts";
import type { StoredPractice } from "../progress/practice-store/store.ts";
import { writePracticeResult } from "../sets/result-bytes.ts";
import { shortId } from "../sets/set-document.ts";
import { rudeWords } from "../words/rude-words.ts";
import { foldLog, type LoadedLog, loadLog } from "./loaded-log.ts";

/** What an opened practice is given by `SavedPractice`. */
export interface Opening extends Pick<SessionOptions, "now" | "newWords"> {
  readonly log: StoredLog;
  readonly loaded: LoadedLog;
  /** Whether the store holds this version of the list. */
  readonly isListStored: boolean;
  readonly onFailure: (error: unknown) => void;
}

/** One learner's practice of one list, open and kept in a store. Get it from `SavedPractice`. */
export class KeptPractice {
  /** What `SavedPractice` opens or erases it by. */
  readonly id: string;
  readonly list: VersionedList;
  /** Empty for somebody who gave no name. */
  readonly learner: string;
  readonly session: PracticeSession;
  readonly #opening: Opening;
  /** The time of the log's last entry when it was opened. */
  readonly #openedAfter: number;
  #keys: Set<string>;
  #isListStored: boolean;
  /** How many of the session's entries are stored. */
  #stored = 0;
  #queue: Promise<unknown> = Promise.resolve();

  /** @internal */
  constructor({ id, list, learner }: StoredPractice, opening: Opening) {
    this.id = id;
    this.list = list;
    this.learner = learner;
    this.#opening = opening;
    const { loaded, isListStored, now, newWords } = opening;
    this.#openedAfter = loaded.history.latest()?.time ?? 0;
    this.#keys = loaded.keys;
    this.#isListStored = isListStored;
    const options = { now, newWords, rudeWords: rudeWords() };
    this.session = new PracticeSession(list, loaded.history, options);
  }

  /** Plays a move and saves, so that a mark is stored before it can be shown. */
  async play(move: PracticeMove): Promise<Outcome<PracticeView>> {
    const outcome = this.session.play(move);
    if (!outcome.ok) return outcome;
    await this.save();
    return { ok: true, view: this.session.getView() };
  }

  /**
   * Stores the moves so far, and takes in those of other tabs. It never rejects: if the store fails,
   * it warns and gives `false`, and the next call tries again.
   */
  save(): Promise<boolean> {
    const saving = this.#queue.then(async () => {
      try {
        await this.#write();
      } catch (error) {
        this.#opening.onFailure(error);
        return false;
      }
      // The moves are safe, and whatever fails here is tried again after the next.
      await this.#catchUp().catch(() => {});
      return true;
    });
    this.#queue = saving;
    return saving;
  }

  /** Once saved, whether another tab has played on or a new day has begun. @internal */
  isOutdated(): boolean {
    const { session } = this;
    const ownLatest = session.getEntries().at(-1)?.time ?? this.#openedAfter;
    const isOvertaken = (session.history.latest()?.time ?? 0) > ownLatest;
    return isOvertaken || this.overview().day !== session.getView().day;
  }

  /** How the list and each of its words stand now. */
  overview(): PracticeOverview {
    return practiceOverview(this.list, this.session.history, this.#opening);
  }

  /**
   * A code that says how many words are known now, to hand in. Its link is `#/r/` and the code. Like a
   * set's, it proves nothing. Throws an `InputError` if the name is empty or too long.
   */
  resultCode(name: string = this.learner): string {
    const { known, learning, of } = this.overview();
    const { id, title, reverse = false } = this.list;
    const at = this.#opening.now();
    return writePracticeResult({
      listId: shortId(id),
      title,
      reverse,
      name,
      at,
      known,
      learning,
      of,
    });
  }

  async #write(): Promise<void> {
    const { log } = this.#opening;
    if (!this.#isListStored) await log.store.put(this);
    this.#isListStored = true;
    const entries = this.session.getEntries();
    if (entries.length === this.#stored) return;
    this.#keys.add(await log.write(entries.slice(this.#stored)));
    this.#stored = entries.length;
  }

  async #catchUp(): Promise<void> {
    const { log } = this.#opening;
    const keys = await log.keys();
    const isBehind = keys.some((key) => !this.#keys.has(key) && !log.store.skipped.has(key));
    if (!isBehind && log.onLevel(0, keys).length < PIECES_IN_A_FOLD) return;
    const loaded = await loadLog(log);
    await foldLog(log, loaded).catch(() => {});
    // Moves may have been made meanwhile. If they do not come last, the next save tries again.
    if (!loaded.history.add(this.session.getEntries().slice(this.#stored))) return;
    this.#keys = loaded.keys;
    this.session.catchUp(loaded.history);
  }
}
