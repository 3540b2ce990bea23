import {
  type Message,
  message,
  messageOf,
  PracticeHistory,
  type PracticeToday,
  pupilName,
  requireArgument,
} from "@wordtangle/core";
import { checkPracticeList, practiceToday } from "@wordtangle/core/internal";
import { SAFE_ID } from "../formats/fields.ts";
import {
  readPractice,
  requireList,
  type VersionedList,
  writePractice,
} from "../progress/practice-store/documents.ts";
import { StoredLog } from "../progress/practice-store/pieces.ts";
import {
  compareVersions,
  PracticeStore,
  practiceId,
  type StoredPractice,
} from "../progress/practice-store/store.ts";
import type { SaveStore } from "../progress/save-store.ts";
import { printable } from "../text/printable.ts";
import type { KeptPractice } from "./kept-practice.ts";
import { loadLog } from "./loaded-log.ts";
import { FSRS_SCHEDULER } from "./scheduler.ts";

/** A list in practice, and how it stands today. */
export interface ListInPractice extends PracticeToday {
  /** What `open` and `erase` take. */
  readonly id: string;
  /** The list's own id, which its learners and its two directions share. */
  readonly listId: string;
  readonly title: string;
  /** Empty for somebody who gave no name. */
  readonly learner: string;
  readonly reverse: boolean;
  /** When it was last practised, in milliseconds; `null` if it never was. */
  readonly practisedAt: number | null;
}

/** How a `SavedPractice` tells the time, and tells of trouble. */
export interface SavedPracticeOptions {
  /** The default is `Date.now`. */
  readonly now?: () => number;
  /** Hears once of a store that fails, and once of each thing in it that cannot be read. */
  readonly onWarning?: (warning: Message) => void;
}

/**
 * The lists that are in practice on a device, each with its learner's log. Several tabs or processes
 * may share one store. It uses only keys that begin with `practice/`.
 *
 * @example
 * const list = practiceList([{ text: "el perro", clue: "dog" }], { source: "spanish" });
 * const practice = await new SavedPractice(folderStore("saves")).start(list);
 * await practice.play({ type: "next" });
 */
export class SavedPractice {
  readonly #store: PracticeStore;
  readonly #now: () => number;
  readonly #onWarning?: (warning: Message) => void;
  #hasFailed = false;

  constructor(store: SaveStore, { now = Date.now, onWarning }: SavedPracticeOptions = {}) {
    requireArgument(store?.entries, "store", "a SaveStore, such as folderStore(folder)");
    requireArgument(typeof now === "function", "now", "a function, such as Date.now");
    this.#store = new PracticeStore(store, onWarning);
    this.#now = now;
    this.#onWarning = onWarning;
  }

  /**
   * Opens a learner's practice of a list, which is begun if need be. A newer version of the list takes
   * the place of the old for every learner here, and each word keeps its history. Where the store
   * fails, it warns, and the practice can still be played.
   */
  async start(
    given: VersionedList,
    options: { readonly learner?: string; readonly newWords?: number } = {},
  ): Promise<KeptPractice> {
    requireList(given);
    // A bare name would be ignored, and two learners would share one log.
    requireArgument(typeof options === "object", "options", "{ learner, newWords }");
    const { learner = "", newWords } = options;
    // What could not be read again must not be stored.
    const { list } = readPractice(writePractice({ list: given, learner: "" }));
    const name = learner && pupilName(learner);
    const id = practiceId({ list, learner: name });
    const others = await this.#practicesOf(list.id).catch((error) => this.#fail(error) ?? []);
    // A list that gives no time counts as newer than any here, whatever the clock says.
    const latest = Math.max(0, ...others.map((other) => other.list.revised! + 1));
    const offered = { ...list, revised: given.revised ?? Math.max(this.#now(), latest) };
    const newest = others
      .map((other) => ({ ...other.list, reverse: list.reverse }))
      .reduce<VersionedList>(
        (best, other) => (compareVersions(best, other) > 0 ? best : other),
        offered,
      );
    const own = others.find((other) => other.id === id);
    const isListStored = !!own && compareVersions(newest, own.list) === 0;
    const stored = { id, list: newest, learner: own?.learner ?? name };
    const practice = await this.#keep(stored, isListStored, newWords);
    if (!isListStored) await practice.save();
    for (const other of others) if (other !== own) await this.#correct(other, newest);
    return practice;
  }

  /** The practice with an `id` from `lists`; `null` if there is none. */
  async open(
    id: string,
    { newWords }: { readonly newWords?: number } = {},
  ): Promise<KeptPractice | null> {
    const [stored] = SAFE_ID.test(id) ? await this.#store.lists(id) : [];
    return stored ? this.#keep(stored, true, newWords) : null;
  }

  /** Every list in practice, the most recently practised first. It makes no game. */
  async lists(): Promise<ListInPractice[]> {
    const lists: ListInPractice[] = [];
    for (const { id, list, learner } of await this.#store.lists()) {
      const { history } = await loadLog(new StoredLog(this.#store, id));
      lists.push({
        id,
        listId: list.id,
        title: list.title,
        learner,
        reverse: list.reverse === true,
        ...practiceToday(list, history, { now: this.#now }),
        practisedAt: history.latest()?.time ?? null,
      });
    }
    return lists.sort((a, b) => (b.practisedAt ?? 0) - (a.practisedAt ?? 0));
  }

  /** Removes a learner's list and its log for good. */
  async erase(id: string): Promise<void> {
    if (SAFE_ID.test(id)) await this.#store.erase(id);
  }

  /** Every learner's practice of a list, in both directions. */
  async #practicesOf(listId: string): Promise<StoredPractice[]> {
    const ids = (await this.#store.ids()).filter((id) => id.startsWith(listId));
    return (await Promise.all(ids.map((id) => this.#store.lists(id)))).flat();
  }

  async #correct({ list: old, learner }: StoredPractice, newest: VersionedList): Promise<void> {
    const list = { ...newest, reverse: old.reverse };
    // A list that has lost its clues can no longer be asked in reverse.
    if (compareVersions(list, old) <= 0 || checkPracticeList(list)) return;
    await this.#store.put({ list, learner }).catch((error) => this.#fail(error));
  }

  async #keep(
    stored: StoredPractice,
    isListStored: boolean,
    newWords?: number,
  ): Promise<KeptPractice> {
    const log = new StoredLog(this.#store, stored.id);
    const onFailure = (error: unknown): undefined => this.#fail(error);
    const fresh = { history: new PracticeHistory(FSRS_SCHEDULER), keys: new Set<string>() };
    // The games and their generator, which `lists` has no need of.
    const [{ KeptPractice }, loaded = fresh] = await Promise.all([
      import("./kept-practice.ts"),
      loadLog(log).catch(onFailure),
    ]);
    const now = this.#now;
    return new KeptPractice(stored, { log, loaded, isListStored, now, newWords, onFailure });
  }

  #fail(error: unknown): undefined {
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    const cause = messageOf(error);
    const english = `Progress is not being saved, but you can play on. ${cause.message}`;
    this.#onWarning?.(message("progress.not-saving", { cause }, printable(english)));
  }
}
