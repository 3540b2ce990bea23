import {
  type AnyPlaythrough,
  type AnyPuzzle,
  type GameRecord,
  newRecord,
  type Status,
} from "@wordtangle/core";
import { fingerprint } from "../text/fingerprint.ts";
import { printable } from "../text/printable.ts";
import { requireSaveSize, writeSave } from "./save-format.ts";
import type { SaveStore } from "./save-store.ts";

/** How progress tells the time and reports trouble. */
export interface ProgressOptions {
  /** Gets a sentence for the player, once for each bad save and once if the store fails. */
  readonly warn: (message: string) => void;
  /** The time in milliseconds. The default is `Date.now`. */
  readonly now?: () => number;
}

/** What an app keeps beside a game, such as its level or its queue. It must be plain JSON. */
export type GameContext = Readonly<Record<string, unknown>>;

/** A game of any kind that is kept between visits. */
export interface KeptGame {
  /** The record as of the last `save`. */
  readonly record: GameRecord;
  readonly playthrough: AnyPlaythrough;
  /** The app's context when the game was begun or found. It stays on this device. */
  readonly context?: GameContext;
  /** Stores the moves made so far. It never fails: when the store does, `warn` is told. */
  save(): Promise<void>;
}

/** What a new game needs beside its puzzle. */
export interface NewGame {
  /** A playthrough of the puzzle, usually a fresh one. */
  readonly playthrough: AnyPlaythrough;
  /** The date whose daily this is. */
  readonly daily?: string;
  /** Stored with the first save. */
  readonly context?: GameContext;
}

/** The key and the text under which a record is stored. */
export function saveEntry(record: GameRecord, status: Status): Entry {
  const text = writeSave(record);
  const folder = status === "playing" ? "playing" : "finished";
  return [`${folder}/${record.id}/${fingerprint(text)}.json`, text];
}

export type Entry = readonly [key: string, text: string];

/** Notes lie outside the saves, which every release can therefore still read. */
export function noteKey(id: string, name: "context" | "dismissed"): string {
  return `notes/${id}/${name}.json`;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Begins games and stores their moves. It reads nothing, so a page can load it alone.
 *
 * A save is never changed: its key holds a hash of its text, and it is removed only after one that
 * holds all of its moves is in place. So a kill or a second writer can leave a spare copy but
 * cannot lose a move, and no lock is needed.
 */
export class GameSaver {
  readonly store: SaveStore;
  readonly now: () => number;
  /** Texts that the store refused, by key. They last as long as the program runs. */
  readonly unsaved: Map<string, string> = new Map();
  readonly #warn: ProgressOptions["warn"];
  readonly #warned = new Set<string>();

  constructor(store: SaveStore, { warn, now = Date.now }: ProgressOptions) {
    this.store = store;
    this.now = now;
    this.#warn = warn;
  }

  /** A new game. Nothing is stored until its `save` is called. */
  begin(puzzle: AnyPuzzle, { playthrough, daily, context }: NewGame): KeptGame {
    const now = this.now();
    const id = `${now.toString(36)}-${Math.random().toString(36).slice(2, 12)}`;
    const record = newRecord(puzzle, daily ? { daily } : { id }, now);
    return this.keep({ record, playthrough, context });
  }

  /** Gives a game its `save`. `key` is where the game is stored already, if it is. */
  keep(game: Omit<KeptGame, "save">, key?: string): KeptGame {
    const { playthrough, context } = game;
    let { record } = game;
    let keys = key ? [key] : [];
    let saving = Promise.resolve();
    const store = async (): Promise<void> => {
      if (keys.length === 0 && context) await this.setContext(record.id, context);
      const moves = playthrough.getMoves();
      if (keys.length > 0 && moves.length === record.moves.length) return;
      record = { ...record, moves, updatedAt: this.now() };
      const [latest, text] = saveEntry(record, playthrough.getStatus());
      await this.put(latest, text);
      const kept = [latest];
      for (const old of keys) if (!(await this.retire(old, latest))) kept.push(old);
      keys = kept;
    };
    return {
      playthrough,
      ...(context && { context }),
      get record() {
        return record;
      },
      save() {
        saving = saving.then(store);
        return saving;
      },
    };
  }

  /** Replaces the context that a game will have when it is next found. */
  setContext(id: string, context: GameContext): Promise<void> {
    return this.put(noteKey(id, "context"), JSON.stringify(context));
  }

  /** Stores a text, or else warns and keeps it in memory. */
  async put(key: string, text: string): Promise<void> {
    try {
      // A save that could not be read again must not replace one that can.
      requireSaveSize(text);
      await this.store.write(key, text);
      this.unsaved.delete(key);
    } catch (error) {
      this.storeFailed(error);
      this.unsaved.set(key, text);
    }
  }

  /** Removes a save that another has replaced, unless the store holds only the old one. */
  async retire(key: string, replacement: string): Promise<boolean> {
    if (key === replacement) return true;
    if (this.unsaved.delete(key)) return true;
    if (this.unsaved.has(replacement)) return false;
    // A copy that cannot be removed is harmless: readers prefer the one that got further.
    await this.store.remove(key).catch(() => {});
    return true;
  }

  /** Tells the player, once, that the store does not work. */
  storeFailed(error: unknown): void {
    this.warnOnce("", `Progress is not being saved, but you can play on. ${causeOf(error)}`);
  }

  /** Tells the player, unless there has been a warning on this subject. */
  warnOnce(subject: string, message: string): void {
    if (!this.#warned.has(subject)) this.#warn(printable(message));
    this.#warned.add(subject);
  }
}
