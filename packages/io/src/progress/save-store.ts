/** A key and its text. */
export type KeyedText = readonly [key: string, text: string];

/** A key and the stamp that `list` gave it, which may be followed by more. */
export type Stamped = readonly [key: string, stamp: string, ...rest: unknown[]];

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
  /**
   * Every key under a prefix, without reading the texts. With it, stats replay only new games.
   * A stamp must change when its text does. A save's key holds a hash of its text, so where only
   * WordTangle writes, every stamp may be `""`. `earlier` brings some of what an earlier call gave,
   * which may save work but must not change the answer.
   */
  list?(
    prefix: string,
    earlier?: Promise<readonly Stamped[]>,
  ): Promise<(readonly [key: string, stamp: string])[]>;
  /**
   * Stores many texts, each whole or not at all. It is given only saves that replace none and that
   * are still in the file being imported, so it need not wait for the disk. The import reads on
   * meanwhile, but sends no more until this is done.
   */
  writeAll?(entries: readonly (readonly [key: string, text: string])[]): Promise<void>;
}
