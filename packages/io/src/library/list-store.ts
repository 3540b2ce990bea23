import { InputError, type Message, messageOf } from "@wordtangle/core";
import { attempt } from "../formats/fields.ts";
import type { KeyedText, SaveStore } from "../progress/save-store.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { groupBy } from "../text/group-by.ts";
import { type Outline, readdressed, readOutline } from "./list-format.ts";

/** One stored version of a list. It has an outline, or else a fault. */
export interface Version {
  readonly id: string;
  readonly stamp: string;
  readonly text: string;
  readonly outline?: Outline;
  readonly fault?: Message;
}

/** A store of files takes only keys that end so. */
const ENDING = ".json";
/** A browser's database stores this many texts together about as fast as a few apart. */
const BATCH = 500;

/** Every folder that holds something of a list, under the list's id. */
const FOLDERS = ["lists", "sources", "sets", "results", "deleted"] as const;

/** The key of a version of a list. */
export const versionKey = (id: string, stamp: string): string => `lists/${id}/${stamp}`;

const erasedKey = (id: string): string => `erased/${id}/mark`;

/**
 * A library's keys in a store. A version is never written over: an edit is stored under a new
 * stamp, and only then is the old one removed. So two tabs need no lock, and a failure at any
 * moment leaves a whole list.
 */
export class ListStore {
  /** What the store has not taken yet, or has refused. It is read as if it had been. */
  readonly unsaved: Map<string, string> = new Map();
  readonly #store: SaveStore;
  readonly #onSplit: (() => void) | undefined;

  constructor(store: SaveStore, onSplit?: () => void) {
    this.#store = store;
    this.#onSplit = onSplit;
  }

  async entries(prefix: string): Promise<KeyedText[]> {
    const held = (): KeyedText[] => [...this.unsaved].filter(([key]) => key.startsWith(prefix));
    // A write may end, or begin, while the store is being read.
    const before = held();
    const stored = (await this.#store.entries(prefix)).map(
      ([key, text]): KeyedText => [key.slice(0, -ENDING.length), text],
    );
    return [...new Map([...before, ...stored, ...held()])];
  }

  /** Stores these in order. All are in `unsaved` from the call until each is stored. */
  async write(...entries: readonly KeyedText[]): Promise<void> {
    for (const [key, text] of entries) this.unsaved.set(key, text);
    // A version replaces another, so it must reach the disk, which `writeAll` need not wait for.
    const size = entries.some(([key]) => key.startsWith("lists/")) ? 1 : BATCH;
    await this.#put(entries, size, ([key, text]) => {
      if (this.unsaved.get(key) === text) this.unsaved.delete(key);
    });
  }

  async #put(
    entries: readonly KeyedText[],
    most: number,
    onStored?: (entry: KeyedText) => void,
  ): Promise<void> {
    const store = this.#store;
    const size = store.writeAll ? most : 1;
    for (let at = 0; at < entries.length; at += size) {
      const batch = entries.slice(at, at + size);
      const named = batch.map(([key, text]) => [key + ENDING, text] as const);
      await (named.length > 1 ? store.writeAll!(named) : store.write(...named[0]!));
      for (const entry of batch) onStored?.(entry);
    }
  }

  /** Stores all of these new keys, or none. What the store refuses is not held. Says which it was. */
  async writeAllOrNone(entries: readonly KeyedText[]): Promise<boolean> {
    try {
      await this.#put(entries, BATCH);
      return true;
    } catch {
      await Promise.allSettled(entries.map(([key]) => this.remove(key)));
      return false;
    }
  }

  /** Removes all that a list has, and leaves a mark, since a tab that holds it may write it again. */
  async erase(id: string): Promise<void> {
    for (const folder of FOLDERS) {
      const entries = await this.entries(`${folder}/${id}/`);
      await Promise.all(entries.map(([key]) => this.remove(key)));
    }
    // A store that is still full refuses the mark, which then waits in `unsaved`.
    await this.write([erasedKey(id), "true"]).catch(() => {});
  }

  async wasErased(id: string): Promise<boolean> {
    return (await this.entries(`erased/${id}/`)).length > 0;
  }

  /** Lets an erased list's id be used again. */
  forgetErasure(id: string): Promise<void> {
    return this.remove(erasedKey(id));
  }

  remove(key: string): Promise<void> {
    this.unsaved.delete(key);
    return this.#store.remove(key + ENDING);
  }

  /** The present version of one list or of all, and every version that cannot be read. */
  async versions(id?: string): Promise<Version[]> {
    const all = (await this.entries(id ? `lists/${id}/` : "lists/")).map(versionOf);
    const byList = groupBy(all, (version) => version.id);
    for (const [key] of await this.entries(id ? `erased/${id}/` : "erased/")) {
      const erased = key.split("/")[1]!;
      if (byList.delete(erased)) await this.erase(erased);
    }
    const settled = await Promise.all([...byList.values()].map((own) => this.#settle(own)));
    // Two tabs may have set the same rival apart.
    const distinct = new Map(settled.flat().map((each) => [versionKey(each.id, each.stamp), each]));
    return [...distinct.values()].filter((version) => !id || version.id === id);
  }

  /** Clears away replaced versions. Of rivals, the latest stays and the rest become new lists. */
  async #settle(versions: readonly Version[]): Promise<Version[]> {
    if (versions.length === 1) return [...versions];
    const replaced = new Set(versions.flatMap(({ outline }) => outline?.follows ?? []));
    const live = versions.filter(({ stamp }) => !replaced.has(stamp));
    const [latest, ...rivals] = live
      .filter(({ outline }) => outline)
      .sort((a, b) => b.outline!.changedAt - a.outline!.changedAt || (a.stamp < b.stamp ? -1 : 1));
    const keyOf = ({ id, stamp }: Version): string => versionKey(id, stamp);
    const twins = rivals.filter(({ text }) => listIn(text) === listIn(latest!.text));
    // Only versions that are safely stored may displace others.
    if (!live.some((version) => this.unsaved.has(keyOf(version)))) {
      const old = [...versions.filter(({ stamp }) => replaced.has(stamp)), ...twins];
      await Promise.allSettled(old.map((version) => this.remove(keyOf(version))));
    }
    const different = rivals.filter((rival) => !twins.includes(rival));
    const copies = await Promise.all(different.map((rival) => this.#setApart(rival)));
    return [...(latest ? [latest] : []), ...copies, ...live.filter(({ fault }) => fault)];
  }

  async #setApart({ id, stamp, text }: Version): Promise<Version> {
    const copyId = fingerprint(`${id} ${stamp}`);
    const copyText = readdressed(text, { id: copyId, follows: [], copy: "other-tab" });
    const copy: KeyedText = [versionKey(copyId, fingerprint(copyText)), copyText];
    try {
      await this.write(...(await this.#sourcesFor(id, copyId)), copy);
      await this.remove(versionKey(id, stamp));
    } catch {
      // The rival stays where it is, and is set apart in the same way next time.
    }
    this.#onSplit?.();
    return versionOf(copy);
  }

  /** A list's sources, under the keys of a copy of it. */
  async #sourcesFor(id: string, copyId: string): Promise<KeyedText[]> {
    const sources = await this.entries(`sources/${id}/`);
    return sources.map(([key, text]) => [`sources/${copyId}/${key.split("/")[2]}`, text]);
  }
}

const listIn = (text: string): string => JSON.stringify(JSON.parse(text).list);

function versionOf([key, text]: KeyedText): Version {
  const [, id, stamp] = key.split("/") as [string, string, string];
  const outline = attempt(() => readOutline(text));
  return {
    id,
    stamp,
    text,
    ...(outline instanceof InputError ? { fault: messageOf(outline) } : { outline }),
  };
}
