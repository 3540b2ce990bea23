import { dailyId, type GamePuzzle, type Kind, type PlayResult } from "@wordtangle/core";
import {
  byPrecedence,
  type Copy,
  copiesOf,
  copiesUnder,
  isFinished,
  textsUnder,
} from "./copies.ts";
import {
  freshPlaythrough,
  type GameContext,
  GameSaver,
  type KeptGame,
  noteKey,
  type ProgressOptions,
} from "./game-saver.ts";
import { readResults } from "./results.ts";
import type { SaveStore } from "./save-store.ts";

interface Found {
  readonly game: KeptGame;
  readonly dismissed: boolean;
}

function contextIn(text = ""): GameContext | undefined {
  try {
    const context = JSON.parse(text);
    return context?.constructor === Object ? context : undefined;
  } catch {
    // The game plays just as well without it.
    return undefined;
  }
}

/**
 * A player's games of every kind. Several tabs or processes may share one store.
 *
 * @example
 * const games = new SavedGames(store); // In Node: openSavedGames("saves")
 * const game = await games.begin(tangle);
 * game.playthrough.play({ type: "word", word: "cat" });
 * await game.save();
 */
export class SavedGames {
  readonly saver: GameSaver;

  /**
   * Reads nothing until asked. Warnings go to the console, unless `options` says otherwise. A
   * `GameSaver` brings its own store and options.
   */
  constructor(store: SaveStore | GameSaver, options: Partial<ProgressOptions> = {}) {
    const { warn = console.warn } = options;
    this.saver = store instanceof GameSaver ? store : new GameSaver(store, { ...options, warn });
  }

  /** A new game, of the puzzle's kind. Nothing is stored until its `save` is called. */
  async begin<Puzzle extends GamePuzzle = GamePuzzle>(
    puzzle: Puzzle,
    options: { daily?: string; context?: GameContext } = {},
  ): Promise<KeptGame<Puzzle["kind"]>> {
    return this.saver.begin(puzzle, { ...options, playthrough: await freshPlaythrough(puzzle) });
  }

  /** A date's daily, as it was left. `load` is called only if it has not been opened before. */
  async openDaily<K extends Kind = Kind>(
    kind: K,
    date: string,
    load: () => Promise<GamePuzzle>,
  ): Promise<KeptGame<K>> {
    const found = await this.find(dailyId(kind, date));
    return (found ?? (await this.saver.beginDaily(await load(), date))) as KeptGame<K>;
  }

  /**
   * The game with this id. Where two sittings went different ways, it is the one that finished
   * first, or else the one with most solved. Other games are not read.
   */
  async find(id: string): Promise<KeptGame | null> {
    const best = await this.#best(id);
    return best ? (await this.#withNotes(best)).game : null;
  }

  /** The unfinished games that are not dismissed, the most recently played first. */
  async unfinished(): Promise<KeptGame[]> {
    return (await this.lists()).unfinished;
  }

  /** Those of `unfinished` in which a move has been made. */
  async begun(): Promise<KeptGame[]> {
    return (await this.lists()).begun;
  }

  /** The dismissed games, the most recently played first. */
  async dismissed(): Promise<KeptGame[]> {
    return (await this.lists()).dismissed;
  }

  /** What `unfinished`, `begun` and `dismissed` give, from one reading of the saves. */
  async lists(): Promise<Record<"unfinished" | "begun" | "dismissed", KeptGame[]>> {
    const found = await this.#unfinished();
    const those = (wanted: boolean): KeptGame[] =>
      found.filter(({ dismissed }) => dismissed === wanted).map(({ game }) => game);
    const unfinished = those(false);
    const begun = unfinished.filter(({ record }) => record.moves.length > 0);
    return { unfinished, begun, dismissed: those(true) };
  }

  /** Takes a game off the lists until `bringBack` or its next move. It does not count as lost. */
  async dismiss(id: string): Promise<void> {
    // The note names one save, so it lapses by itself when another takes that one's place.
    const best = await this.#best(id);
    if (best) await this.saver.put(noteKey(id, "dismissed"), JSON.stringify(best.key));
  }

  /** Undoes `dismiss`. */
  async bringBack(id: string): Promise<void> {
    if (await this.#best(id)) await this.saver.put(noteKey(id, "dismissed"), "null");
  }

  /** Replaces the context that a game will have when it is next found. */
  setContext(id: string, context: GameContext): Promise<void> {
    return this.saver.setContext(id, context);
  }

  /** A result for each finished game in which a move was made, to give to `computeStats`. */
  results(): Promise<PlayResult[]> {
    return readResults(this.saver);
  }

  async #best(id: string): Promise<Copy | undefined> {
    return (await copiesOf(this.saver, id)).sort(byPrecedence)[0];
  }

  async #withNotes({ key, record, playthrough }: Copy): Promise<Found> {
    const notes = await textsUnder(this.saver, `notes/${record.id}/`);
    const context = contextIn(notes.get(noteKey(record.id, "context")));
    return {
      game: this.saver.keep({ record, playthrough, context }, key),
      dismissed: notes.get(noteKey(record.id, "dismissed")) === JSON.stringify(key),
    };
  }

  async #unfinished(): Promise<Found[]> {
    const begun = new Map<string, Copy[]>();
    for (const copy of await copiesUnder(this.saver, "playing/")) {
      begun.set(copy.record.id, [...(begun.get(copy.record.id) ?? []), copy]);
    }
    // All at once, since a browser's database is slow to answer but answers many together.
    const found = await Promise.all(
      Array.from(begun, async ([id, copies]) => {
        const finished = await copiesUnder(this.saver, `finished/${id}/`);
        const best = [...copies, ...finished].sort(byPrecedence)[0]!;
        return isFinished(best) ? [] : this.#withNotes(best);
      }),
    );
    return found.flat().sort((a, b) => b.game.record.updatedAt - a.game.record.updatedAt);
  }
}
