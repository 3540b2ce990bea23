import type { Cell } from "../tangle/grid.ts";

/** How a game stands. */
export type Status = "playing" | "won" | "lost";

/** Why a move was refused. Later releases may add reasons. */
export type RejectionReason =
  | "game-over"
  | "unknown-move"
  | "off-grid"
  | "not-a-neighbor"
  | "tile-in-use"
  | "guess-full"
  | "no-such-letter"
  | "ambiguous-letter"
  | "nothing-to-undo"
  | "no-such-operation"
  | "no-such-position";

/** A refused move, which changed nothing. */
export interface Rejection {
  readonly ok: false;
  readonly reason: RejectionReason;
  /** A sentence for the player. */
  readonly message: string;
  /** For an `ambiguous-letter`, the tiles that it could mean. */
  readonly choices?: readonly Cell[];
}

/** The result of offering a move: the new view, or a typed rejection. */
export type Outcome<View> = { readonly ok: true; readonly view: View } | Rejection;

export function reject(reason: RejectionReason, message: string): Rejection {
  return { ok: false, reason, message };
}

/** For callers that the types do not check. */
export function unknownMove(input: object): Rejection {
  return reject("unknown-move", `${JSON.stringify(input)} is not a move of this game.`);
}

/**
 * One game in progress. It owns the models and an append-only log of moves; a front end turns
 * input into moves and draws the views. Replaying the log on the same puzzle restores the game.
 */
export abstract class Playthrough<Input, Move extends Input, View> {
  readonly #moves: Move[] = [];
  #view: View | null = null;

  /** Whether the game is being played, won or lost. */
  abstract getStatus(): Status;

  /** Applies a move if it is legal, and logs it. */
  play(input: Input): Outcome<View> {
    return this.#offer(input) ?? { ok: true, view: this.getView() };
  }

  /** Applies logged moves in order. Stops at the first that is refused, and returns why. */
  replay(moves: readonly Move[]): Rejection | null {
    for (const move of moves) {
      const rejection = this.#offer(move);
      if (rejection) return rejection;
    }
    return null;
  }

  /** A snapshot of everything that a front end shows. Later moves do not change it. */
  getView(): View {
    this.#view ??= this.describe();
    return this.#view;
  }

  /** A copy of the log. An undo is a move of its own; nothing is ever taken off. */
  getMoves(): Move[] {
    return [...this.#moves];
  }

  /** Changes the models and returns the move to log, or changes nothing and refuses. */
  protected abstract apply(input: Input): { readonly ok: true; readonly move: Move } | Rejection;

  /** Builds a view from the models. */
  protected abstract describe(): View;

  #offer(input: Input): Rejection | null {
    if (this.getStatus() !== "playing") return reject("game-over", "The game is over.");
    const result = this.apply(input);
    if (!result.ok) return result;
    this.#moves.push(result.move);
    this.#view = null;
    return null;
  }
}
