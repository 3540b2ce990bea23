import { type AnyPlaythrough, type GameRecord, InputError, restore } from "@wordtangle/core";
import { fingerprint } from "../text/fingerprint.ts";
import { printable } from "../text/printable.ts";
import { parseSave, requireSaveSize, writeSave } from "./save-format.ts";

/**
 * Where saves are kept: a folder, a browser's database, or anything else that maps keys to text.
 * Keys look like `playing/ID/HASH.json`.
 */
export interface SaveStore {
  /** Every key and text under a prefix, which ends in `/`. It should not touch other keys. */
  entries(prefix: string): Promise<(readonly [key: string, text: string])[]>;
  /** Stores the whole text or none of it. */
  write(key: string, text: string): Promise<void>;
  /** Removes a key, if it is there. */
  remove(key: string): Promise<void>;
}

/** A save that was read and replayed. */
export interface Shelved {
  readonly key: string;
  readonly record: GameRecord;
  readonly playthrough: AnyPlaythrough;
}

/**
 * Saves in a store. A save is never changed: its key holds a hash of its text, and it is removed
 * only after one that holds all of its moves is in place. So a kill or a second writer can leave
 * a spare copy but cannot lose a move, and no lock is needed.
 */
export class Shelf {
  readonly #store: SaveStore;
  readonly #warn: (message: string) => void;
  readonly #warned = new Set<string>();
  /** Saves that the store refused. They last as long as the program runs. */
  readonly #unsaved = new Map<string, string>();

  constructor(store: SaveStore, warn: (message: string) => void) {
    this.#store = store;
    this.#warn = warn;
  }

  /** Replays each save under a prefix, one at a time. Bad ones are reported and left alone. */
  async read(prefix: string): Promise<Iterable<Shelved>> {
    const stored = await this.#store.entries(prefix).catch((error: unknown) => {
      this.#storeFailed(error);
      return [];
    });
    const unsaved = [...this.#unsaved].filter(([key]) => key.startsWith(prefix));
    return this.#replayed([...stored, ...unsaved]);
  }

  /** Stores a record and returns its key. With `orWarn`, a failure is only reported. */
  async put(record: GameRecord, finished: boolean, orWarn: boolean): Promise<string> {
    const text = writeSave(record);
    const key = `${finished ? "finished" : "playing"}/${record.id}/${fingerprint(text)}.json`;
    try {
      // A save that could not be read again must not replace one that can.
      requireSaveSize(text);
      await this.#store.write(key, text);
    } catch (error) {
      if (!orWarn) throw new InputError(`Progress cannot be stored: ${causeOf(error)}`);
      this.#storeFailed(error);
      this.#unsaved.set(key, text);
    }
    return key;
  }

  /** Removes a save that another has replaced, unless the store holds only the old one. */
  async retire(key: string, replacement: string): Promise<boolean> {
    if (key === replacement) return true;
    if (this.#unsaved.delete(key)) return true;
    if (this.#unsaved.has(replacement)) return false;
    // A copy that cannot be removed is harmless: readers prefer the one with more moves.
    await this.#store.remove(key).catch(() => {});
    return true;
  }

  *#replayed(entries: readonly (readonly [string, string])[]): Generator<Shelved> {
    for (const [key, text] of entries) {
      let shelved: Shelved;
      try {
        const record = parseSave(text);
        shelved = { key, record, playthrough: restore(record) };
      } catch (error) {
        this.#warnOnce(key, `The save ${key} was kept but skipped. ${causeOf(error)}`);
        continue;
      }
      yield shelved;
    }
  }

  #storeFailed(error: unknown): void {
    this.#warnOnce("", `Progress is not being saved, but you can play on. ${causeOf(error)}`);
  }

  #warnOnce(subject: string, message: string): void {
    if (!this.#warned.has(subject)) this.#warn(printable(message));
    this.#warned.add(subject);
  }
}

function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
