import {
  type AnyPlaythrough,
  type AnyPuzzle,
  type GameRecord,
  type GameResult,
  newRecord,
  restore,
  resultOf,
} from "@wordtangle/core";
import { type SaveStore, Shelf, type Shelved } from "./shelf.ts";

/** A game that is kept between visits. */
export interface SavedGame {
  /** The record as of the last `save`. */
  readonly record: GameRecord;
  readonly playthrough: AnyPlaythrough;
  /**
   * Stores the moves made so far. Await it after each move, before showing the result. It never
   * fails: when the store does, play goes on and `warn` is told.
   */
  save(): Promise<void>;
}

/** How `Progress` tells the time and reports trouble. */
export interface ProgressOptions {
  /** Gets a sentence for the player, once for each bad save and once if the store fails. */
  readonly warn: (message: string) => void;
  /** The time in milliseconds. The default is `Date.now`. */
  readonly now?: () => number;
}

/** Options for a new game. */
export interface BeginOptions {
  /** The date whose daily this is. Use `find` first, in case it has been begun already. */
  readonly daily?: string;
  /** A playthrough of this puzzle to keep, such as one from `GameRunner`. */
  readonly playthrough?: AnyPlaythrough;
}

const shelves = new WeakMap<Progress, Shelf>();

/** For export and import, which live apart so that a page can load them only when used. */
export function shelfOf(progress: Progress): Shelf {
  return shelves.get(progress)!;
}

/** Every copy of one game. */
export async function copiesOf(shelf: Shelf, id: string): Promise<Shelved[]> {
  // In this order, a game that another tab finishes meanwhile is seen at least once.
  return [...(await shelf.read(`playing/${id}/`)), ...(await shelf.read(`finished/${id}/`))];
}

/** A player's games, in any `SaveStore`. Several tabs or processes may share one store. */
export class Progress {
  readonly #now: () => number;

  /** Reads nothing until asked. */
  constructor(store: SaveStore, { warn, now = Date.now }: ProgressOptions) {
    shelves.set(this, new Shelf(store, warn));
    this.#now = now;
  }

  /** A new game. Nothing is stored until its `save` is called. */
  begin(puzzle: AnyPuzzle, { daily, playthrough }: BeginOptions = {}): SavedGame {
    const now = this.#now();
    const id = `${now.toString(36)}-${Math.random().toString(36).slice(2, 12)}`;
    const record = newRecord(puzzle, daily ? { daily } : { id }, now);
    return this.#keep(record, playthrough ?? restore(record), []);
  }

  /**
   * The game with this id. Where two sittings went different ways, it is the one that finished
   * first, or else the one that got furthest. Other games are not read.
   */
  async find(id: string): Promise<SavedGame | null> {
    return this.#best(await copiesOf(shelfOf(this), id));
  }

  /** The unfinished games, the most recently played first. */
  async unfinished(): Promise<SavedGame[]> {
    const shelf = shelfOf(this);
    const begun = new Map<string, Shelved[]>();
    for (const copy of await shelf.read("playing/")) {
      begun.set(copy.record.id, [...(begun.get(copy.record.id) ?? []), copy]);
    }
    const games: SavedGame[] = [];
    for (const [id, copies] of begun) {
      const game = this.#best([...copies, ...(await shelf.read(`finished/${id}/`))]);
      if (game?.playthrough.getStatus() === "playing") games.push(game);
    }
    return games.sort((a, b) => b.record.updatedAt - a.record.updatedAt);
  }

  /** A result for each finished game in which a move was made, to give to `computeStats`. */
  async results(): Promise<GameResult[]> {
    const results: GameResult[] = [];
    for (const { record, playthrough } of await shelfOf(this).read("finished/")) {
      if (record.moves.length > 0) results.push(resultOf(record, playthrough));
    }
    return results;
  }

  #best(copies: Shelved[]): SavedGame | null {
    const [best] = copies.sort(byPrecedence);
    return best ? this.#keep(best.record, best.playthrough, [best.key]) : null;
  }

  #keep(first: GameRecord, playthrough: AnyPlaythrough, firstKeys: string[]): SavedGame {
    const shelf = shelfOf(this);
    let record = first;
    let keys = firstKeys;
    let saving = Promise.resolve();
    const store = async (): Promise<void> => {
      const moves = playthrough.getMoves();
      if (keys.length > 0 && moves.length === record.moves.length) return;
      record = { ...record, moves, updatedAt: this.#now() };
      const key = await shelf.put(record, playthrough.getStatus() !== "playing", true);
      const kept = [key];
      for (const old of keys) if (!(await shelf.retire(old, key))) kept.push(old);
      keys = kept;
    };
    return {
      playthrough,
      get record() {
        return record;
      },
      save() {
        saving = saving.then(store);
        return saving;
      },
    };
  }
}

function byPrecedence(a: Shelved, b: Shelved): number {
  const finished = ({ playthrough }: Shelved): number =>
    Number(playthrough.getStatus() !== "playing");
  if (finished(a) !== finished(b)) return finished(b) - finished(a);
  if (finished(a)) return a.record.updatedAt - b.record.updatedAt;
  return b.record.moves.length - a.record.moves.length || b.record.updatedAt - a.record.updatedAt;
}
