import { InputError, type Message, pupilKey } from "@wordtangle/core";
import { attempt, refuseField } from "../../formats/fields.ts";
import { fingerprint } from "../../text/fingerprint.ts";
import type { SaveStore } from "../save-store.ts";
import { skippedSave } from "../skipped-save.ts";
import {
  type PracticeDocument,
  readPractice,
  type VersionedList,
  writePractice,
} from "./documents.ts";

const LISTS = "practice/lists/";

/** A learner's list as it is stored. */
export interface StoredPractice extends PracticeDocument {
  /** Names this learner's practice of this list in this direction. */
  readonly id: string;
}

/** The id of a learner's practice. However a name is cased or spaced, it is the same learner. */
export function practiceId({ list, learner }: PracticeDocument): string {
  const who = learner ? `-${fingerprint(pupilKey(learner))}` : "";
  return list.id + who + (list.reverse ? "-r" : "");
}

/** A list in another's folder would be shown, and then could be neither opened nor erased. */
function readStored(text: string, key: string): StoredPractice {
  const { list, learner } = readPractice(text);
  const id = practiceId({ list, learner });
  return key.startsWith(`${LISTS}${id}/`) ? { id, list, learner } : refuseField("id");
}

/** The list without its time, which alone makes no new version. */
const contentOf = (list: VersionedList): string =>
  writePractice({ list: { ...list, revised: 0 }, learner: "" });

/** Above 0 if `a` is the version that counts. Equal times are settled alike on every device. */
export function compareVersions(a: VersionedList, b: VersionedList): number {
  const [first, second] = [contentOf(a), contentOf(b)];
  if (first === second) return 0;
  return (a.revised ?? 0) - (b.revised ?? 0) || (first > second ? 1 : -1);
}

/** The part of a store that holds practice. What cannot be read is reported once, and left alone. */
export class PracticeStore {
  readonly saves: SaveStore;
  readonly #onWarning?: (warning: Message) => void;
  /** The keys that could not be read. */
  readonly skipped: Set<string> = new Set();

  constructor(saves: SaveStore, onWarning?: (warning: Message) => void) {
    this.saves = saves;
    this.#onWarning = onWarning;
  }

  /** The keys under a prefix. */
  async keys(prefix: string): Promise<string[]> {
    const { saves } = this;
    return (await (saves.list ? saves.list(prefix) : saves.entries(prefix))).map(([key]) => key);
  }

  /** What each text under a prefix holds, by its key. */
  async read<T>(prefix: string, reader: (text: string, key: string) => T): Promise<Map<string, T>> {
    const found = new Map<string, T>();
    for (const [key, text] of await this.saves.entries(prefix)) {
      const read = attempt(() => reader(text, key));
      if (!(read instanceof InputError)) found.set(key, read);
      else if (!this.skipped.has(key)) {
        this.skipped.add(key);
        this.#onWarning?.(skippedSave(key, read));
      }
    }
    return found;
  }

  /** The version that counts of every list in practice, or only of the practice with this id. */
  async lists(only?: string): Promise<StoredPractice[]> {
    const newest = new Map<string, StoredPractice>();
    const versions = await this.read(only ? `${LISTS}${only}/` : LISTS, readStored);
    for (const { id, list, learner } of versions.values()) {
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
    const others = await this.read(folder, readStored);
    await this.saves.write(`${folder}${fingerprint(text)}.json`, text);
    for (const [key, { list }] of others) {
      // A version that cannot be removed is harmless, since readers prefer the newer.
      if (compareVersions(document.list, list) > 0) await this.saves.remove(key).catch(() => {});
    }
  }

  /** Removes a practice whole. Its list goes last, so that one which is cut short can be erased again. */
  async erase(id: string): Promise<void> {
    for (const folder of ["summaries", "logs", "lists"]) {
      for (const key of await this.keys(`practice/${folder}/${id}/`)) await this.saves.remove(key);
    }
  }
}
