import { InputError, type Message, message, messageOf, refuse } from "@wordtangle/core";
import { parseJson } from "../formats/fields.ts";
import type { KeyedText } from "../progress/save-store.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { loadContent, loadVersion, storeContent, versionText, withContent } from "./list-format.ts";
import { type ListStore, versionKey } from "./list-store.ts";
import type { ListSource, SavedList } from "./saved-list.ts";

/** One tab's hold on a list. What it saves never overwrites what another tab has saved. */
export class OpenList {
  readonly id: string;
  readonly #store: ListStore;
  readonly #now: () => number;
  /** The versions that the next one replaces, the latest last. */
  #stamps: string[] = [];
  readonly #refused = new Set<string>();
  #source?: { content: ListSource["content"]; key: string; text: string };
  #saving: Promise<unknown> = Promise.resolve();

  /** Get one from `Library.open`. */
  constructor(id: string, store: ListStore, now: () => number) {
    this.id = id;
    this.#store = store;
    this.#now = now;
  }

  /**
   * The stored list; `null` when there is none, or it is the one last read or saved here. Rejects
   * with an `InputError` for a list that this release cannot open whole, and leaves it untouched.
   */
  async read(): Promise<SavedList | null> {
    await this.#saving;
    const known = this.#stamps.at(-1);
    const versions = await this.#store.versions(this.id);
    const version = versions.find(({ outline }) => outline);
    if (!version) return versions[0] ? cannotOpen(versions[0].fault!) : null;
    if (version.stamp === known) return null;
    const sources = new Map(await this.#store.entries(`sources/${this.id}/`));
    // A save that began meanwhile is newer than what was read.
    if (this.#stamps.at(-1) !== known) return null;
    try {
      const { list } = loadVersion(parseJson(version.text));
      const text = list.source && sources.get(`sources/${this.id}/${list.source.key}`);
      const content = text ? loadContent(parseJson(text)) : undefined;
      this.#stamps = [...version.outline!.follows, version.stamp];
      return withContent(list, content);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return cannotOpen(messageOf(error));
    }
  }

  /**
   * Stores the list. If the store refuses, this rejects, the earlier version stays stored, and
   * the new one is held in the library's `unsaved`, as it is from the moment of the call. It
   * rejects with an `InputError`, and keeps nothing, if the list has been erased since it was read.
   */
  save(list: SavedList): Promise<void> {
    const { id } = this;
    const fresh = this.#takeSource(list.source);
    const source = list.source && { name: list.source.name, key: this.#source!.key };
    const follows = this.#stamps;
    const text = versionText({ id, changedAt: this.#now(), follows }, { ...list, source });
    const stamp = fingerprint(text);
    this.#stamps = [...follows, stamp];
    for (const old of follows) this.#store.unsaved.delete(versionKey(id, old));
    const written = this.#write([...fresh, [versionKey(id, stamp), text]], follows.length === 0);
    const saved = this.#replace(follows, stamp, written, this.#saving);
    this.#saving = saved.catch(() => {});
    return saved;
  }

  async #write(entries: readonly KeyedText[], isNewList: boolean): Promise<void> {
    const [store, id] = [this.#store, this.id];
    // The write cannot wait to hear of an erasure, since the page may be closing.
    await Promise.all([isNewList && store.forgetErasure(id), store.write(...entries)]);
    if (isNewList || !(await store.wasErased(id))) return;
    await store.erase(id);
    this.#source = undefined;
    throw erasedError();
  }

  async #replace(
    old: readonly string[],
    stamp: string,
    written: Promise<void>,
    earlier: Promise<unknown>,
  ): Promise<void> {
    const [outcome] = await Promise.allSettled([written, earlier]);
    if (outcome.status === "rejected") {
      this.#refused.add(stamp);
      // Versions that never reached the store need no replacing, and would pile up.
      this.#stamps = this.#stamps.filter((each) => !old.includes(each) || !this.#refused.has(each));
      throw outcome.reason;
    }
    this.#refused.clear();
    for (const each of old) await this.#store.remove(versionKey(this.id, each));
    this.#stamps = this.#stamps.filter((each) => !old.includes(each));
  }

  /** A source may be megabytes, so it is written once and not with each edit. */
  #takeSource(source: ListSource | null): KeyedText[] {
    if (!source) return [];
    const isKnown = source.content === this.#source?.content;
    if (!isKnown) this.#source = { content: source.content, ...storeContent(source.content) };
    const key = `sources/${this.id}/${this.#source!.key}`;
    return isKnown && !this.#store.unsaved.has(key) ? [] : [[key, this.#source!.text]];
  }
}

export function erasedError(): InputError {
  return new InputError(message("library.erased", {}, "This list has been erased."));
}

function cannotOpen(cause: Message): never {
  refuse("library.cannot-open", { cause }, `The list cannot be opened. ${cause.message}`);
}
