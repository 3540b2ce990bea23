import { type Message, requireArgument } from "@wordtangle/core";
import { SAFE_ID } from "../formats/fields.ts";
import type { KeyedText, SaveStore } from "../progress/save-store.ts";
import type { Source } from "../text/decode.ts";
import { printable } from "../text/printable.ts";
import { type Backup, type Restored, restoreBackup, writeBackup } from "./backup.ts";
import { Classes } from "./classes.ts";
import { type HandedOut, missingEntries, readSets, resultEntry, setEntry } from "./handed-out.ts";
import type { CopyReason } from "./list-format.ts";
import { ListStore, type Version } from "./list-store.ts";
import { OpenList } from "./open-list.ts";
import { PracticeCodes } from "./practice-codes.ts";
import { LIBRARY_LIMITS, type SavedList } from "./saved-list.ts";

const DAY = 86_400_000;

/** What a library shows of a list. */
export interface ListSummary {
  readonly id: string;
  /** Empty when the author has given none. */
  readonly title: string;
  /** The answers as they were written; or the lines of text that has not been read yet. */
  readonly words: readonly string[];
  /** The author's own, or else the suggested ones. */
  readonly clues: readonly string[];
  /** What else it can be found by: its weeks' titles, its hidden words and ties. */
  readonly keywords?: readonly string[];
  readonly changedAt: number;
  readonly deletedAt?: number;
  readonly copy?: CopyReason;
  /** Why this release cannot read it. Such a list is kept as it is, and goes into backups. */
  readonly fault?: Message;
}

/** How a library tells the time, and whom it tells of a clash. */
export interface LibraryOptions {
  readonly now?: () => number;
  /** Hears that two tabs changed one list at once, and that both versions were kept. */
  readonly onSplit?: () => void;
}

/** An id that no other list has. */
export function newListId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
}

/** Any number of lists, each with its games, its settings, the sets handed out and their results. */
export class Library {
  /** @internal */
  readonly classes: Classes;
  /** @internal */
  readonly practiceCodes: PracticeCodes;
  readonly #store: ListStore;
  readonly #now: () => number;

  /** The store may be shared with saves, whose keys are others. */
  constructor(store: SaveStore, { now = () => Date.now(), onSplit }: LibraryOptions = {}) {
    requireArgument(store?.entries, "store", "a SaveStore, such as folderStore(folder)");
    this.#store = new ListStore(store, onSplit);
    this.classes = new Classes(this.#store);
    this.practiceCodes = new PracticeCodes(this.#store);
    this.#now = now;
  }

  /** The lists, the last changed first. With `deleted`, also those that can be brought back. */
  async lists({ deleted = false }: { deleted?: boolean } = {}): Promise<ListSummary[]> {
    const [versions, marks] = await Promise.all([
      this.#store.versions(),
      this.#store.entries("deleted/"),
    ]);
    const deletions = new Map(marks.map(([key, at]) => [key.split("/")[1], Number(at)]));
    return versions
      .map((version) => summaryOf(version, deletions.get(version.id)))
      .filter(({ deletedAt }) => deleted || deletedAt === undefined)
      .sort((a, b) => b.changedAt - a.changedAt);
  }

  /** A hold on the list with this id, to read and save it. Saving under a new id adds a list. */
  open(id: string): OpenList {
    requireArgument(isListId(id), "id", "a list's id, or newListId()");
    return new OpenList(id, this.#store, this.#now);
  }

  /** Adds a list, and gives its id. */
  async add(list: SavedList): Promise<string> {
    const opened = this.open(newListId());
    await opened.save(list);
    return opened.id;
  }

  /** Gives a list another title. Its games stay as they are. */
  async rename(id: string, title: string): Promise<void> {
    const opened = this.open(id);
    const list = await opened.read();
    if (list) await opened.save({ ...list, title: printable(title) });
  }

  /** Adds a copy of a list, without its sets and results. Gives its id; `null` if it has gone. */
  async duplicate(id: string, title: string): Promise<string | null> {
    const list = await this.open(id).read();
    return list && this.add({ ...list, title: printable(title) });
  }

  /** Hides a list. It can be brought back until it is erased, and an edit brings it back too. */
  async delete(id: string): Promise<void> {
    const changes = (await this.#store.versions(id)).map(({ outline }) => outline?.changedAt ?? 0);
    // The clock that last changed it may have been ahead of this one.
    await this.#store.write([`deleted/${id}/at`, String(Math.max(this.#now(), ...changes))]);
  }

  /** Undoes `delete`. */
  bringBack(id: string): Promise<void> {
    return this.#store.remove(`deleted/${id}/at`);
  }

  /** Removes a list for good, with its sets and its pupils' results. No hold on it can save it again. */
  async erase(id: string): Promise<void> {
    // In a folder, "" or ".." would name every list.
    if (isListId(id)) await this.#store.erase(id);
  }

  /** Whether a list was erased, and has not been restored from a backup since. @internal */
  wasErased(id: string): Promise<boolean> {
    return this.#store.wasErased(id);
  }

  /** Erases the lists that were deleted more than 30 days ago, unless a class's markbook needs them. */
  async eraseOld(): Promise<void> {
    const limit = this.#now() - LIBRARY_LIMITS.deletedDays * DAY;
    const old = (await this.#store.entries("deleted/")).filter(([, at]) => +at < limit);
    const needed = old.length > 0 ? await this.#inMarkbooks() : [];
    for (const [key, at] of old) {
      const id = key.split("/")[1]!;
      if (needed.includes(id)) continue;
      const isDeleted = (version: Version): boolean => "deletedAt" in summaryOf(version, +at);
      if ((await this.#store.versions(id)).every(isDeleted)) await this.erase(id);
    }
  }

  async #inMarkbooks(): Promise<string[]> {
    const classes = await this.classes.all();
    return classes.flatMap(({ assigned }) => assigned.map(({ listId }) => listId));
  }

  /** The sets that were handed out from a list, the latest first. */
  sets(listId: string): Promise<HandedOut[]> {
    return readSets(this.#store, listId);
  }

  /** The sets of every list, deleted ones included, the latest first. */
  allSets(): Promise<HandedOut[]> {
    return readSets(this.#store);
  }

  /** Notes that a set is being handed out from a list. It takes over the results of any it `replaces`. */
  async keepSet(listId: string, code: string, replaces: readonly HandedOut[] = []): Promise<void> {
    await this.#store.write(setEntry(listId, code, this.#now()));
    for (const old of replaces.filter((each) => each.code !== code)) {
      await this.addResults(listId, code, old.results);
      for (const result of old.results) await this.removeResult(listId, old.code, result);
      await this.#store.remove(setEntry(listId, old.code, 0)[0]);
    }
  }

  /** Keeps result codes with their set. One that is there already changes nothing. */
  async addResults(listId: string, setCode: string, results: readonly string[]): Promise<void> {
    const [known, at] = [await this.sets(listId), this.#now()];
    await this.#store.write(...missingEntries({ listId, code: setCode, at, results }, known, at));
  }

  /** Takes one result code out. */
  async removeResult(listId: string, setCode: string, code: string): Promise<void> {
    await this.#store.remove(resultEntry(listId, setCode, code, 0)[0]);
  }

  /** Every list that is in a markbook or not deleted, with all classes and results, as one text. */
  async backUp(): Promise<Backup> {
    const kept = (await this.lists()).map(({ id }) => id);
    return writeBackup(this.#store, new Set([...kept, ...(await this.#inMarkbooks())]));
  }

  /**
   * Adds a backup's lists, results and classes, and replaces nothing: where a list differs from the one
   * here, both are kept. Each list that the store refuses is left out whole, and named in
   * `problems`. Rejects with a `FileError` for a file that is no backup.
   */
  restore(
    source: Source,
    file: string = "The backup",
    { onProgress }: { readonly onProgress?: (done: number, total: number) => void } = {},
  ): Promise<Restored> {
    return restoreBackup(this.#store, source, file, this.#now(), onProgress);
  }

  /** The keys and texts that the store has not taken yet, to put somewhere safe before closing. */
  unsaved(): KeyedText[] {
    return [...this.#store.unsaved];
  }

  /** Tries again to store what is unsaved, with anything that an earlier run's `unsaved` gave. */
  retry(rescued: readonly KeyedText[] = []): Promise<void> {
    return this.#store.write(...rescued, ...this.unsaved());
  }
}

/** Whether text, such as a part of an address, could be a list's id. */
export function isListId(text: unknown): text is string {
  return typeof text === "string" && SAFE_ID.test(text);
}

function summaryOf({ id, outline, fault }: Version, deletedAt = -1): ListSummary {
  const { rows = [], title = "", pasted = "", layout } = outline?.list ?? {};
  const changedAt = outline?.changedAt ?? 0;
  const texts = rows.length > 0 ? rows.map(({ text }) => text) : pasted.split("\n").map(printable);
  const keywords = [
    ...rows.flatMap(({ group, link }) => [group, link]),
    ...(layout?.threads ?? []).map(({ word }) => word),
  ];
  return {
    id,
    title,
    words: texts.filter((text) => text.trim()),
    clues: rows.map(({ clue, suggestion = "" }) => clue || suggestion),
    keywords: [...new Set(keywords.flatMap((each) => each || []))],
    changedAt,
    ...(deletedAt >= changedAt && { deletedAt }),
    ...(outline?.copy && { copy: outline.copy }),
    ...(fault && { fault }),
  };
}
