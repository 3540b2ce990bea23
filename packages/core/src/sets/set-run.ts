import { refuse, requireArgument } from "../errors.ts";
import { restoreGame } from "../games/games.ts";
import type { GameMove, GamePlaythrough, GamePuzzle } from "../games/kinds.ts";
import { countMarks, type Marks, type WordOutcome } from "../play/marks.ts";
import { type Playthrough, replayed } from "../play/playthrough.ts";
import { type GameSet, requireSet } from "./game-set.ts";
import { inSet, wordsOf } from "./in-set.ts";
import { pupilName } from "./pupil-name.ts";

/** One game of a run: its moves or, where there was no room for them, how its words ended. */
export type RunGame =
  | { readonly moves: readonly GameMove[] }
  | {
      readonly outcomes: readonly WordOutcome[];
      /** Of a test, each word's wrong attempt or else "". With it, an unfinished test goes on. */
      readonly wrote?: readonly string[];
    };

/** A pupil's attempt at a set, as plain data. */
export interface RunRecord {
  readonly name: string;
  /** When the pupil began, in milliseconds since 1970. It tells one attempt from another. */
  readonly startedAt: number;
  /** From the first game on. Those not begun may be left out. */
  readonly games?: readonly RunGame[];
}

type Kept = GamePlaythrough | Extract<RunGame, { outcomes: unknown }>;

/** A pupil's attempt at a set. Its games are played under the set's settings. */
export class SetRun {
  /** The set being played. */
  readonly set: GameSet;
  /** The pupil's name, tidied. */
  readonly name: string;
  /** When the pupil began, in milliseconds since 1970. */
  readonly startedAt: number;
  readonly #games: readonly Kept[];

  /** Begins or resumes a run. Throws an `InputError` for a bad name, or a move that is not legal. */
  constructor(set: GameSet, record: RunRecord) {
    requireSet(set);
    requireArgument(record?.startedAt >= 0, "a run", "{ name, startedAt: Date.now() }");
    const { games = [] } = record;
    if (games.length > set.games.length) refuseMisfit();
    this.set = set;
    this.name = pupilName(record.name);
    this.startedAt = record.startedAt;
    this.#games = set.games.map((puzzle, at) => this.#restore(puzzle, games[at] ?? { moves: [] }));
  }

  /** The first game that is unfinished, with its place from 0; `null` once the set is over. */
  get current(): { readonly index: number; readonly playthrough: GamePlaythrough } | null {
    for (const [index, game] of this.#games.entries()) {
      if ("kind" in game && game.getStatus() === "playing") return { index, playthrough: game };
    }
    return null;
  }

  /** What has become of each word, in the order of `setWords`; or of one game's words. */
  outcomes(game?: number): WordOutcome[] {
    return this.#games
      .filter((_, at) => at === (game ?? at))
      .flatMap((kept) =>
        "kind" in kept ? inSet(kept.kind).outcomes(kept.getView()) : kept.outcomes,
      );
  }

  /** For each word in the order of `setWords`, what the pupil first wrote, if it was wrong. */
  misspellings(): (string | undefined)[] {
    return this.#games.flatMap((kept, at) => {
      const wrote = "kind" in kept ? inSet(kept.kind).misspellings?.(kept) : kept.wrote;
      return wordsOf(this.set.games[at]!).map((_, word) => wrote?.[word] || undefined);
    });
  }

  /** The marks so far, of the whole set or of one game. */
  marks(game?: number): Marks {
    return countMarks(this.outcomes(game));
  }

  /**
   * The words found so far, with or without a hint, and the words in the set.
   *
   * @deprecated Use `marks`, which tells hinted words from the rest.
   */
  score(): { found: number; of: number } {
    const { found, of } = this.marks();
    return { found, of };
  }

  /** The run as it stands, from which `new SetRun` resumes it. */
  getRecord(): Required<RunRecord> {
    const games = this.#games.map((game) => ("kind" in game ? { moves: game.getMoves() } : game));
    const begun = games.findLastIndex((game) => !("moves" in game) || game.moves.length > 0) + 1;
    return { name: this.name, startedAt: this.startedAt, games: games.slice(0, begun) };
  }

  #restore(puzzle: GamePuzzle, game: RunGame): Kept {
    if ("outcomes" in game) {
      const { outcomes, wrote } = game;
      if (outcomes.length !== wordsOf(puzzle).length) refuseMisfit();
      if (!wrote) return game;
      const { movesTo } = inSet(puzzle.kind);
      if (!movesTo || wrote.length !== outcomes.length) refuseMisfit();
      if (!outcomes.includes("not-reached")) return game;
      return this.#restore(puzzle, { moves: movesTo(puzzle, outcomes, wrote) });
    }
    const playthrough = restoreGame({ puzzle });
    const anyGame: Pick<
      Playthrough<GameMove, GameMove, unknown>,
      "replay" | "getMoves"
    > = playthrough.allow(this.set.settings);
    replayed(anyGame, game.moves);
    return playthrough;
  }
}

/** How many of these words were found, with or without a hint. */
export function countFound(outcomes: readonly WordOutcome[]): number {
  return countMarks(outcomes).found;
}

function refuseMisfit(): never {
  refuse("set.run-misfit", {}, "The saved progress is not of this set.");
}
