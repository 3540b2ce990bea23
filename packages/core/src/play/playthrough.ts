import { refuse } from "../errors.ts";
import type { Cell } from "../grid/grid.ts";
import { type Message, message, messageOf, type Worded } from "../messages.ts";
import { maskStrong } from "./strong-words.ts";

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
  | "no-such-position"
  | "not-on-board"
  | "not-an-answer"
  | "no-hint"
  | "not-allowed";

/** The help that a game gives. By default it has hints and no skipping. */
export interface Assists {
  readonly hints: boolean;
  /** Whether one word may be given up by itself, so that the game goes on. */
  readonly skipping: boolean;
  /** Whether a WordTangle is played in the dark, by lantern. Other games ignore it. */
  readonly lantern?: boolean;
}

/** What the view of any game says of its `Assists`. */
export interface Assisted {
  /** Present when hints are refused. */
  readonly hintsOff?: true;
  /** Present when a WordTangle is played by lantern. */
  readonly lantern?: true;
}

/** A refused move, which changed nothing. */
export interface Rejection extends Worded {
  readonly ok: false;
  readonly reason: RejectionReason;
  /** A sentence for the player. */
  readonly message: string;
  /** For an `ambiguous-letter`, the tiles that it could mean. */
  readonly choices?: readonly Cell[];
}

/** The result of offering a move: the new view, or a typed rejection. */
export type Outcome<View> = { readonly ok: true; readonly view: View } | Rejection;

export function reject(reason: RejectionReason, why: Message): Rejection {
  return { ok: false, reason, ...why };
}

/** For callers that the types do not check. */
export function unknownMove(input: unknown): Rejection {
  const move = String(JSON.stringify(input));
  return reject(
    "unknown-move",
    message("move.unknown", { move }, `${move} is not a move of this game.`),
  );
}

export function noSkipping(): Rejection {
  const english = "Words cannot be skipped in this game.";
  return reject("not-allowed", message("move.skipping-off", {}, english));
}

/** What an input came to: the move to log, or several, or a refusal. */
export type Applied<Move> =
  | { readonly ok: true; readonly move: Move }
  | { readonly ok: true; readonly moves: readonly Move[] }
  | Rejection;

/** The playthrough after its logged moves. Throws an `InputError` if one is not legal. */
export function replayed<
  Move,
  Play extends Pick<Playthrough<Move, Move, unknown>, "replay" | "getMoves">,
>(playthrough: Play, moves: readonly Move[]): Play {
  const rejection = playthrough.replay(moves);
  if (!rejection) return playthrough;
  const [number, cause] = [playthrough.getMoves().length + 1, messageOf(rejection)];
  refuse(
    "move.breaks-rules",
    { number, cause },
    `Move ${number} breaks the rules. ${cause.message}`,
  );
}

/**
 * One game in progress. It owns the models and an append-only log of moves; a front end turns
 * input into moves and draws the views. Replaying the log on the same puzzle restores the game.
 */
export abstract class Playthrough<Input, Move extends Input, View> {
  readonly #moves: Move[] = [];
  #view: View | null = null;
  #listener?: () => void;
  protected assists: Assists = { hints: true, skipping: false };

  /**
   * Sets the help that the game gives. Call it before the first move, played or replayed: after
   * that, `lantern` stays as it is.
   */
  allow(assists: Partial<Assists>): this {
    const { lantern } = this.assists;
    this.assists = { ...this.assists, ...assists, ...(this.#moves.length > 0 && { lantern }) };
    this.#view = null;
    return this;
  }

  /** Calls `listener` after each move from now on, in place of any earlier listener. @internal */
  onMove(listener: () => void): void {
    this.#listener = listener;
  }

  /** Whether the game is being played, won or lost. */
  abstract getStatus(): Status;

  /** Applies a move if it is legal, and logs it. */
  play(input: Input): Outcome<View> {
    const rejection = this.#offer(input);
    return rejection ? this.#maskedRejection(rejection) : { ok: true, view: this.getView() };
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
    this.#view ??= { ...this.describe(), ...(!this.assists.hints && { hintsOff: true }) };
    return this.#view;
  }

  /** A copy of the log. An undo is a move of its own; nothing is ever taken off. */
  getMoves(): Move[] {
    return [...this.#moves];
  }

  /**
   * Text with `•` for each letter of a slur or strong obscenity that is not an answer. Views and
   * rejections are masked already, so this is for what only the front end knows, such as a draft.
   */
  masked(text: string): string {
    return maskStrong(text, this.answers());
  }

  /** The words that may always be shown. */
  protected answers(): readonly string[] {
    return [];
  }

  /** Changes the models and returns the move to log, or changes nothing and refuses. */
  protected abstract apply(input: Input): Applied<Move>;

  /** Builds a view from the models. */
  protected abstract describe(): View;

  /** A rejection may quote what the player typed or traced. */
  #maskedRejection(rejection: Rejection): Rejection {
    const values = Object.entries(rejection.values ?? {}).map(([name, value]) => [
      name,
      typeof value === "string" ? this.masked(value) : value,
    ]);
    const message = this.masked(rejection.message);
    if (message === rejection.message) return rejection;
    return { ...rejection, message, values: Object.fromEntries(values) };
  }

  #offer(input: Input): Rejection | null {
    if (this.getStatus() !== "playing") {
      return reject("game-over", message("move.game-over", {}, "The game is over."));
    }
    if (!input) return unknownMove(input);
    if (!this.assists.hints && /hint$/.test(Object(input).type)) {
      return reject("not-allowed", message("move.hints-off", {}, "This set has no hints."));
    }
    const result = this.apply(input);
    if (!result.ok) return result;
    if ("move" in result) this.#moves.push(result.move);
    else this.#moves.push(...result.moves);
    this.#view = null;
    this.#listener?.();
    return null;
  }
}
