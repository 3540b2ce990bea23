import { InputError, type Message, message, messageOf, pupilKey } from "@wordtangle/core";
import { fingerprint } from "../../text/fingerprint.ts";
import { printable } from "../../text/printable.ts";
import type { SaveStore } from "../save-store.ts";
import { type NamedList, type PracticeDocument, readPractice, writePractice } from "./documents.ts";

const LISTS = "practice/lists/";

/** A learner's list as it is stored. */
export interface Shelved extends PracticeDocument {
  /** Names this learner's practice of this list in this direction. */
  readonly id: string;
}

/** The id of a learner's practice. However a name is cased or spaced, it is the same learner. */
export function practiceId({ list, learner }: PracticeDocument): string {
  const who = learner ? `-${fingerprint(pupilKey(learner))}` : "";
  return list.id + who + (list.reverse ? "-r" : "");
}

/** The list without its time, which alone makes no new version. */
const contentOf = (list: NamedList): string =>
  writePractice({ list: { ...list, revised: 0 }, learner: "" });

/** Above 0 if `a` is the version that counts. Equal times are settled alike on every device. */
export function compareVersions(a: NamedList, b: NamedList): number {
  const [first, second] = [contentOf(a), contentOf(b)];
  if (first === second) return 0;
  return (a.revised ?? 0) - (b.revised ?? 0) || (first > second ? 1 : -1);
}

/** The part of a store that holds practice. What cannot be read is reported once, and left alone. */
export class Shelf {
  readonly store: SaveStore;
  readonly #onWarning?: (warning: Message) => void;
  /** The keys that could not be read. */
  readonly skipped: Set<string> = new Set();

  constructor(store: SaveStore, onWarning?: (warning: Message) => void) {
    this.store = store;
    this.#onWarning = onWarning;
  }

  /** The keys under a prefix. */
  async keys(prefix: string): Promise<string[]> {
    const { store } = this;
    return (await (store.list ? store.list(prefix) : store.entries(prefix))).map(([key]) => key);
  }

  /** What each text under a prefix holds, by its key. */
  async read<T>(prefix: string, reader: (text: string) => T): Promise<Map<string, T>> {
    const found = new Map<string, T>();
    for (const [key, text] of await this.store.entries(prefix)) {
      try {
        found.set(key, reader(text));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (this.skipped.has(key)) continue;
        this.skipped.add(key);
        const cause = messageOf(error);
        const english = printable(`The save ${key} was kept but skipped. ${cause.message}`);
        this.#onWarning?.(message("progress.save-skipped", { key, cause }, english));
      }
    }
    return found;
  }

  /** The version that counts of every list in practice, or only of the practice with this id. */
  async lists(only?: string): Promise<Shelved[]> {
    const newest = new Map<string, Shelved>();
    const versions = await this.read(only ? `${LISTS}${only}/` : LISTS, readPractice);
    for (const { list, learner } of versions.values()) {
      const id = practiceId({ list, learner });
      const other = newest.get(id);
      if (!other || compareVersions(list, other.list) > 0) newest.set(id, { id, list, learner });
    }
    return [...newest.values()];
  }

  /** The ids of every practice, without reading any. */
  async ids(): Promise<string[]> {
    return [...new Set((await this.keys(LISTS)).map((key) => key.split("/")[2]!))];
  }

  /** Stores a version of a list, and only then removes the older ones. */
  async put(document: PracticeDocument): Promise<void> {
    const [folder, text] = [`${LISTS}${practiceId(document)}/`, writePractice(document)];
    const others = await this.read(folder, readPractice);
    await this.store.write(`${folder}${fingerprint(text)}.json`, text);
    for (const [key, { list }] of others) {
      // A version that cannot be removed is harmless, since readers prefer the newer.
      if (compareVersions(document.list, list) > 0) await this.store.remove(key).catch(() => {});
    }
  }

  /** Removes a practice whole. Its list goes last, so that one which is cut short can be erased again. */
  async erase(id: string): Promise<void> {
    for (const folder of ["summaries", "logs", "lists"]) {
      for (const key of await this.keys(`practice/${folder}/${id}/`)) await this.store.remove(key);
    }
  }
}
