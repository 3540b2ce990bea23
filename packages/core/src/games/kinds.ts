import type { JumbleMove, JumblePlaythrough, JumbleView } from "../jumble/jumble-playthrough.ts";
import type { JumblePuzzle } from "../jumble/jumble-puzzle.ts";
import type { Message } from "../messages.ts";
import type { Assisted, Status } from "../play/playthrough.ts";
import type { SpellPlaythrough } from "../spell/spell-playthrough.ts";
import type { SpellPuzzle } from "../spell/spell-puzzle.ts";
import type { SpellMove, SpellView } from "../spell/spell-view.ts";
import type { TanglePlaythrough } from "../tangle/tangle-playthrough.ts";
import type { TanglePuzzle } from "../tangle/tangle-puzzle.ts";
import type { TangleMove, TangleView } from "../tangle/tangle-view.ts";
import type { ThreadPlaythrough } from "../thread/thread-playthrough.ts";
import type { ThreadPuzzle } from "../thread/thread-puzzle.ts";
import type { ThreadMove, ThreadView } from "../thread/thread-view.ts";
import type { Score } from "./challenge.ts";

/** The types of each game. Add one here, and the compiler lists every table that lacks it. */
export interface GameTypes {
  thread: {
    puzzle: ThreadPuzzle;
    move: ThreadMove;
    view: ThreadView;
    playthrough: ThreadPlaythrough;
  };
  tangle: {
    puzzle: TanglePuzzle;
    move: TangleMove;
    view: TangleView;
    playthrough: TanglePlaythrough;
  };
  jumble: {
    puzzle: JumblePuzzle;
    move: JumbleMove;
    view: JumbleView;
    playthrough: JumblePlaythrough;
  };
  spell: {
    puzzle: SpellPuzzle;
    move: SpellMove;
    view: SpellView;
    playthrough: SpellPlaythrough;
  };
}

/** The name of any game. Later releases may add games; `GameKind` never grows. */
export type Kind = keyof GameTypes;

/** A puzzle of one game, or by default of any. */
export type GamePuzzle<K extends Kind = Kind> = GameTypes[K]["puzzle"];

/** A logged move of one game, or by default of any. */
export type GameMove<K extends Kind = Kind> = GameTypes[K]["move"];

/** What a front end shows of one game, or by default of any. */
export type GameView<K extends Kind = Kind> = GameTypes[K]["view"];

/** A game in progress of one kind, or by default of any. */
export type GamePlaythrough<K extends Kind = Kind> = GameTypes[K]["playthrough"];

/** All that code which serves every game needs to know of one. */
export interface GameDefinition<K extends Kind = Kind> {
  readonly kind: K;
  /** The game's own name, which is the same in every language. */
  readonly name: string;
  /**
   * Replays moves through the live rules, by `lantern` if the record says so. Throws an `InputError`
   * if one is not legal.
   */
  restore(
    puzzle: GamePuzzle<K>,
    moves: readonly GameMove<K>[],
    lantern?: boolean,
  ): GamePlaythrough<K>;
  /** What the player should be told of the present state; `null` when nothing is new. */
  narrate(view: GameView<K>): Message | null;
  /** How far a win fell short of perfect, for the chart; `null` where that is not known. */
  over(view: GameView<K>): number | null;
  /** Of two sittings of one puzzle, the one with the higher number has solved more. */
  progress(view: GameView<K>): number;
  /** A few words, or letters, that tell a begun game from others and give nothing away. */
  label(view: GameView<K>): string;
  /**
   * A result that gives no answer away: the name to head it, a picture if any, the score, and
   * perhaps a line to hook the reader.
   */
  share(view: GameView<K>): { name: string; picture?: string; score: Message; hook?: string };
}

/** What the table of games holds. A program's own `GameDefinition` need not have the rest. */
export interface ScoredGame<K extends Kind = Kind> extends GameDefinition<K> {
  /** The part of a `Score` that differs by game. */
  cost(view: GameView<K>): Pick<Score, "missed" | "spent">;
  /** How many bars its chart of `over` has. The last also counts all beyond it. */
  readonly bars: number;
}

/** The same as `Kind`, but it fails to compile unless every game has the fields that shared code reads. */
type Conforming<
  Games extends {
    [K in Kind]: {
      puzzle: { kind: K; language?: string };
      view: Assisted & { kind: K; status: Status; stars: number; hintsUsed: number };
      playthrough: { kind: K; puzzle: { kind: K } };
    };
  },
> = keyof Games;

// An object, so that the compiler demands every kind. It loads no game's rules.
const NAMED: { readonly [K in Conforming<GameTypes>]: K } = {
  thread: "thread",
  tangle: "tangle",
  jumble: "jumble",
  spell: "spell",
};

/** Every game's kind. */
export const ALL_KINDS: readonly Kind[] = /* @__PURE__ */ Object.values(NAMED);

/** A game that has a puzzle each day. */
export type DailyKind = "thread" | "tangle" | "jumble";

/** Every `DailyKind`. */
export const DAILY_KINDS: readonly DailyKind[] = ["thread", "tangle", "jumble"];

/**
 * The games that have dailies. Spell is left out, since programs ask for the daily of each of these.
 *
 * @deprecated Use {@link ALL_KINDS} or {@link DAILY_KINDS}.
 */
export const KINDS: readonly Kind[] = DAILY_KINDS;

/** Whether text, such as a part of an address, names a game. */
export function isKind(text: unknown): text is Kind {
  return ALL_KINDS.some((kind) => kind === text);
}
