// A log is stored in pieces, on three levels: one for each move, for 32 of those, and for 32 again.
// A piece is written once, under a name that is never used again, and is removed only after a later
// piece holds all of its entries. So no kill, and no other tab, can lose one.
import type { PracticeEntry } from "@wordtangle/core";
import { fingerprint } from "../../text/fingerprint.ts";
import { readPiece, writePiece } from "./documents.ts";
import type { PracticeStore } from "./store.ts";

export const TOP_LEVEL = 2;
export const PIECES_IN_A_FOLD = 32;
/** Folding moves entries upwards, so in this order each is seen at least once. */
const LEVELS = [0, 1, TOP_LEVEL];

/** The entries of some pieces, by their keys. */
export type Pieces = ReadonlyMap<string, readonly PracticeEntry[]>;

export const entriesOf = (pieces: Pieces): PracticeEntry[] => [...pieces.values()].flat();

/** The pieces of one practice's log. */
export class StoredLog {
  readonly store: PracticeStore;
  readonly id: string;

  constructor(store: PracticeStore, id: string) {
    this.store = store;
    this.id = id;
  }

  /** The keys on some levels, or on all. */
  async keys(levels: readonly number[] = LEVELS): Promise<string[]> {
    const keys: string[] = [];
    for (const level of levels) keys.push(...(await this.store.keys(this.#folder(level))));
    return keys;
  }

  /** The readable pieces on some levels, or on all. */
  async read(levels: readonly number[] = LEVELS): Promise<Pieces> {
    const pieces: [string, PracticeEntry[]][] = [];
    for (const level of levels) {
      pieces.push(...(await this.store.read(this.#folder(level), readPiece)));
    }
    return new Map(pieces);
  }

  /** Stores a new piece, and returns its key. */
  async write(entries: readonly PracticeEntry[], level = 0): Promise<string> {
    const text = writePiece(entries);
    const key = `${this.#folder(level)}${fingerprint(text + Math.random())}.json`;
    await this.store.saves.write(key, text);
    return key;
  }

  /** Those of these keys that are on a level and are not known to be unreadable. */
  onLevel(level: number, keys: Iterable<string>): string[] {
    const folder = this.#folder(level);
    return [...keys].filter((key) => key.startsWith(folder) && !this.store.skipped.has(key));
  }

  #folder(level: number): string {
    return `practice/logs/${this.id}/${level}/`;
  }
}
