import { requireArgument } from "../errors.ts";
import { blanksOf } from "../letters/blanks.ts";
import { type Writing, writingOf } from "../letters/language.ts";
import { message } from "../messages.ts";
import {
  type Applied,
  type Assisted,
  Playthrough,
  type Rejection,
  reject,
  type Status,
  unknownMove,
} from "../play/playthrough.ts";
import { puzzleFor } from "./jumble.ts";
import { type JumbleHint, type JumblePuzzle, jumbleLetters } from "./jumble-puzzle.ts";
import { type Operation, operationsOf, type Rules, type Step } from "./operations.ts";
import type { Puzzle } from "./puzzle.ts";

/** A Jumble move. Get a hint from `findJumbleHint`, which is heavy and may run elsewhere. */
export type JumbleMove =
  | { readonly type: "step"; readonly step: Step }
  | { readonly type: "undo" }
  | { readonly type: "hint"; readonly hint: JumbleHint }
  | { readonly type: "give-up" };

/** Everything that a front end shows of a Jumble. */
export interface JumbleView extends Writing, Assisted {
  readonly kind: "jumble";
  /** A Jumble is lost only by giving up. */
  readonly status: Status;
  readonly rules: Rules;
  /** Present for a plain Jumble, which is shown without position numbers or attempts. */
  readonly plain?: true;
  /** The operations on offer: three, or only swap and move in a plain Jumble. */
  readonly operations: readonly Operation[];
  readonly letters: readonly string[];
  /** The word, once the game is over. */
  readonly solution: string | null;
  /** The word as its author wrote it, once the game is over, where the tiles lose something. */
  readonly written?: string;
  readonly clue: string | null;
  readonly attempts: number;
  /** The fewest operations from the start; `null` where that is not proved. */
  readonly par: number | null;
  /** Where par is not proved, the length of the best solution found. Never call it par. */
  readonly bestFound: number | null;
  /** How many operations scrambled the word; `null` when the arrangement was given. */
  readonly transformations: number | null;
  readonly canUndo: boolean;
  /** The letters spell a real word, though not the one that wins. */
  readonly otherWord: boolean;
  /** The hint given for the present arrangement, if one was asked for. */
  readonly hint: JumbleHint | null;
  readonly hintsUsed: number;
  /** From 1 to 3 after a win, otherwise 0. */
  readonly stars: number;
}

/** A game of Jumble in progress, under either rule set. */
export class JumblePlaythrough extends Playthrough<JumbleMove, JumbleMove, JumbleView> {
  /** Tells it from the other games' playthroughs. */
  readonly kind = "jumble";
  /** The puzzle being played, solution and all. Show players the view, not this. */
  readonly puzzle: JumblePuzzle;
  readonly #model: Puzzle;
  readonly #earlier: string[][] = [];
  #hint: JumbleHint | null = null;
  #hintsUsed = 0;
  #gaveUp = false;

  /** Starts from the puzzle's scrambled arrangement. */
  constructor(dealt: JumblePuzzle) {
    super();
    requireArgument(
      dealt?.scrambled !== undefined,
      "a Jumble",
      "makeJumble({ solution, scrambled })",
    );
    const { solution, scrambled } = jumbleLetters(dealt);
    this.puzzle = dealt;
    // The scramble is already made, so the model is given its word and draws nothing.
    const model = puzzleFor(
      dealt.rules,
      { getRandomWord: () => dealt.solution },
      { getRandomInteger: () => 0 },
    );
    model.setSolution(solution);
    model.arrange(scrambled);
    this.#model = model;
  }

  getStatus(): Status {
    if (this.#gaveUp) return "lost";
    return this.#model.isSolutionCorrect() ? "won" : "playing";
  }

  protected apply(move: JumbleMove): Applied<JumbleMove> {
    const rejection = this.#refusal(move);
    if (rejection) return rejection;
    if (move.type === "step") {
      const { op, i, j } = move.step;
      this.#earlier.push(this.#model.getContents());
      this.#model.cellsSelected(i, j, operationsOf(this.puzzle.rules).indexOf(op));
    }
    if (move.type === "undo") this.#model.arrange(this.#earlier.pop()!);
    if (move.type === "give-up") this.#gaveUp = true;
    // Seeing the same hint again is free.
    if (move.type === "hint" && move.hint.kind !== this.#hint?.kind) this.#hintsUsed++;
    this.#hint = move.type === "hint" ? move.hint : null;
    return { ok: true, move };
  }

  protected describe(): JumbleView {
    const { rules, solution, clue, par, bestFound, transformations, anagrams, plain } = this.puzzle;
    const { written } = this.puzzle;
    const status = this.getStatus();
    const letters = this.#model.getContents();
    const attempts = this.#model.getAttempts();
    const word = letters.join("");
    const target = par ?? bestFound ?? attempts;
    return {
      kind: "jumble",
      status,
      rules,
      ...(plain && { plain }),
      operations: this.#operations,
      letters,
      solution: status === "playing" ? null : solution,
      clue: clue ?? null,
      attempts,
      par,
      bestFound: bestFound ?? null,
      transformations,
      canUndo: status === "playing" && this.#earlier.length > 0,
      otherWord: status === "playing" && !!anagrams?.includes(word) && this.masked(word) === word,
      hint: this.#hint,
      hintsUsed: this.#hintsUsed,
      stars: status === "won" ? starsFor(target, attempts, this.#hintsUsed) : 0,
      ...writingOf(solution, this.puzzle),
      ...(written && { blanks: blanksOf(this.#model.getSolution(), this.puzzle) }),
      ...(written && status !== "playing" && { written }),
    };
  }

  protected override answers(): readonly string[] {
    return [this.puzzle.solution];
  }

  get #operations(): readonly Operation[] {
    const all = operationsOf(this.puzzle.rules);
    return this.puzzle.plain ? all.filter((op) => op === "swap" || op === "move") : all;
  }

  #refusal(move: JumbleMove): Rejection | null {
    if (move.type === "undo" && this.#earlier.length === 0) {
      return reject(
        "nothing-to-undo",
        message("move.nothing-to-undo", {}, "There is nothing to undo."),
      );
    }
    if (move.type === "step") return this.#refusalOfStep(move.step);
    if (move.type === "undo" || move.type === "give-up") return null;
    if (move.type !== "hint" || !move.hint) return unknownMove(move);
    const { hint } = move;
    return this.#refusalOfStep(
      hint.kind === "step" ? hint.route[0] : { op: "swap", i: hint.position, j: hint.position },
    );
  }

  #refusalOfStep(step: Step | undefined): Rejection | null {
    const { rules } = this.puzzle;
    const operations = this.#operations;
    if (!step || !operations.includes(step.op)) {
      const english = `The ${rules} rules allow ${operations.join(", ")}.`;
      return reject(
        "no-such-operation",
        message("move.no-such-operation", { rules, operations }, english),
      );
    }
    const size = this.#model.getSolutionLength();
    if ([step.i, step.j].every((at) => Number.isInteger(at) && at >= 0 && at < size)) return null;
    const last = size - 1;
    return reject(
      "no-such-position",
      message("move.no-such-position", { last }, `Positions run from 0 to ${last}.`),
    );
  }
}

/** Each hint weighs as one attempt. Three stars need par unaided; two allow two over. */
function starsFor(target: number, attempts: number, hints: number): number {
  const over = Math.max(0, attempts - target) + hints;
  if (over === 0) return 3;
  return over <= 2 ? 2 : 1;
}
