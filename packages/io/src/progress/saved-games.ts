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
  type GameSaver,
  type KeptGame,
  noteKey,
} from "./game-saver.ts";
import { readResults } from "./results.ts";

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

/** A player's games of every kind. Several tabs or processes may share one store. */
export class SavedGames {
  readonly saver: GameSaver;

  /** Reads nothing until asked. */
  constructor(saver: GameSaver) {
    this.saver = saver;
  }

  /** A new game. Nothing is stored until its `save` is called. */
  async begin(
    puzzle: GamePuzzle,
    options: { daily?: string; context?: GameContext } = {},
  ): Promise<KeptGame> {
    return this.saver.begin(puzzle, { ...options, playthrough: await freshPlaythrough(puzzle) });
  }

  /** A date's daily, as it was left. `load` is called only if it has not been opened before. */
  async openDaily(kind: Kind, date: string, load: () => Promise<GamePuzzle>): Promise<KeptGame> {
    return (await this.find(dailyId(kind, date))) ?? this.saver.beginDaily(await load(), date);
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
  unfinished(): Promise<KeptGame[]> {
    return this.#unfinished(false);
  }

  /** Those of `unfinished` in which a move has been made. */
  async begun(): Promise<KeptGame[]> {
    return (await this.unfinished()).filter(({ record }) => record.moves.length > 0);
  }

  /** The dismissed games, the most recently played first. */
  dismissed(): Promise<KeptGame[]> {
    return this.#unfinished(true);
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

  async #unfinished(dismissed: boolean): Promise<KeptGame[]> {
    const begun = new Map<string, Copy[]>();
    for (const copy of await copiesUnder(this.saver, "playing/")) {
      begun.set(copy.record.id, [...(begun.get(copy.record.id) ?? []), copy]);
    }
    const games: KeptGame[] = [];
    for (const [id, copies] of begun) {
      const finished = await copiesUnder(this.saver, `finished/${id}/`);
      const best = [...copies, ...finished].sort(byPrecedence)[0]!;
      if (isFinished(best)) continue;
      const found = await this.#withNotes(best);
      if (found.dismissed === dismissed) games.push(found.game);
    }
    return games.sort((a, b) => b.record.updatedAt - a.record.updatedAt);
  }
}
