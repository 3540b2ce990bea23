import {
  type GamePlaythrough,
  type GamePuzzle,
  type Kind,
  type Message,
  message,
  messageOf,
  newRecord,
  type PlayRecord,
  requireArgument,
  type Status,
} from "@wordtangle/core";
import type { GameWriter } from "../formats/game-format.ts";
import { loadWriter } from "../formats/writer.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { printable } from "../text/printable.ts";
import type { SaveStore } from "./save-store.ts";
import { requireSaveSize, saveText } from "./save-text.ts";

/** How progress tells the time and reports trouble. */
export interface ProgressOptions {
  /** Gets a sentence for the player, once for each bad save and once if the store fails. */
  readonly warn: (message: string) => void;
  /** Takes the place of `warn`, for an app that words messages itself. */
  readonly onWarning?: (warning: Message) => void;
  /** The time in milliseconds. The default is `Date.now`. */
  readonly now?: () => number;
}

/** What an app keeps beside a game, such as its level or its queue. It must be plain JSON. */
export type GameContext = Readonly<Record<string, unknown>>;

/** A game that is kept between visits: of one kind, or by default of any. */
export interface KeptGame<K extends Kind = Kind> {
  /** The record as of the last `save`. */
  readonly record: PlayRecord<K>;
  readonly playthrough: GamePlaythrough<K>;
  /** The app's context when the game was begun or found. It stays on this device. */
  readonly context?: GameContext;
  /** Stores the moves made so far. It never fails: when the store does, `warn` is told. */
  save(): Promise<void>;
}

/** What a new game needs beside its puzzle. */
export interface NewGame {
  /** A playthrough of the puzzle, usually a fresh one. */
  readonly playthrough: GamePlaythrough;
  /** The date whose daily this is. */
  readonly daily?: string;
  /** Stored with the first save. */
  readonly context?: GameContext;
}

/** Where a game's save is stored. */
export function saveKey(id: string, status: Status, text: string): string {
  return `${status === "playing" ? "playing" : "finished"}/${id}/${fingerprint(text)}.json`;
}

/** Notes lie outside the saves, which every release can therefore still read. */
export function noteKey(id: string, name: "context" | "dismissed"): string {
  return `notes/${id}/${name}.json`;
}

export async function freshPlaythrough(puzzle: GamePuzzle): Promise<GamePlaythrough> {
  return (await loadWriter(puzzle.kind)).game.restore(puzzle, []);
}

/** A writer for one puzzle, which it prepares once and not again for every move. */
async function writerOf(puzzle: GamePuzzle): Promise<GameWriter> {
  const writer: GameWriter = await loadWriter(puzzle.kind);
  const stored = writer.storePuzzle(puzzle);
  return { ...writer, storePuzzle: () => stored };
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
  readonly #warn: (warning: Message) => void;
  readonly #warned = new Set<string>();

  constructor(store: SaveStore, options: ProgressOptions) {
    requireArgument(store?.write, "store", "a SaveStore, such as folderStore(folder)");
    requireArgument(options, "options", "{ warn }");
    const { warn, onWarning, now = Date.now } = options;
    this.store = store;
    this.now = now;
    this.#warn = onWarning ?? ((warning) => warn(warning.message));
  }

  /** A new game. Nothing is stored until its `save` is called. */
  begin<Puzzle extends GamePuzzle = GamePuzzle>(
    puzzle: Puzzle,
    { playthrough, daily, context }: NewGame,
  ): KeptGame<Puzzle["kind"]> {
    const now = this.now();
    const id = `${now.toString(36)}-${Math.random().toString(36).slice(2, 12)}`;
    const record = newRecord(puzzle, daily ? { daily } : { id }, now);
    return this.keep({ record, playthrough, context });
  }

  /**
   * A new game of a date's daily. Today's is stored at once, so that it still counts as begun on
   * its day after midnight and a reload.
   */
  async beginDaily<Puzzle extends GamePuzzle = GamePuzzle>(
    puzzle: Puzzle,
    date: string,
  ): Promise<KeptGame<Puzzle["kind"]>> {
    const playthrough = await freshPlaythrough(puzzle);
    const game = this.begin(puzzle, { playthrough, daily: date });
    if (game.record.startedOn === date) await game.save();
    return game;
  }

  /** Adds `save` to a game. `key` is where the game is stored already, if it is. */
  keep(game: Omit<KeptGame, "save">, key?: string): KeptGame {
    const { playthrough, context } = game;
    let { record } = game;
    let keys = key ? [key] : [];
    let writer: GameWriter | undefined;
    let saving = Promise.resolve();
    const failed = (error: unknown): void => this.storeFailed(error);
    const store = async (): Promise<void> => {
      if (keys.length === 0 && context) await this.setContext(record.id, context);
      writer ??= await writerOf(record.puzzle);
      const moves = playthrough.getMoves();
      const { lantern } = playthrough.getView();
      const { lantern: before, ...rest } = record;
      if (keys.length > 0 && moves.length === record.moves.length && lantern === before) return;
      record = { ...rest, moves, updatedAt: this.now(), ...(lantern && { lantern }) };
      const text = saveText(record, writer);
      const latest = saveKey(record.id, playthrough.getStatus(), text);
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
        // Only the loading of the game's writer can fail, and the next move tries it again.
        saving = saving.then(store).catch(failed);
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
    const cause = messageOf(error);
    const english = `Progress is not being saved, but you can play on. ${cause.message}`;
    this.warnOnce("", message("progress.not-saving", { cause }, english));
  }

  /** Tells the player, unless there has been a warning on this subject. */
  warnOnce(subject: string, warning: Message): void {
    if (!this.#warned.has(subject)) this.#warn({ ...warning, message: printable(warning.message) });
    this.#warned.add(subject);
  }
}
