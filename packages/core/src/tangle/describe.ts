import { type Cell, letterAt } from "../grid/grid.ts";
import { blanksOf } from "../letters/blanks.ts";
import { writingOf } from "../letters/language.ts";
import { maskLetters } from "../play/strong-words.ts";
import type { CharacterTracker } from "./character-tracker.ts";
import type { Guess } from "./guess.ts";
import { answerOf, type HelpUsed, NO_HELP, revealedRound } from "./round-result.ts";
import { type TanglePuzzle, UNLIMITED } from "./tangle-puzzle.ts";
import type { RoundResult, TangleView } from "./tangle-view.ts";

/** How a playthrough stands. */
interface TangleState
  extends Pick<TangleView, "status" | "loss" | "grid" | "options" | "undo" | "hint"> {
  readonly path: readonly Cell[];
  readonly guess: Guess;
  readonly tracker: CharacterTracker;
  /** The rounds that are solved or skipped, and the one that the last move closed. */
  readonly closed: readonly RoundResult[];
  readonly justClosed: RoundResult | null;
  /** The help taken in the present round. */
  readonly used: HelpUsed;
  readonly skipping: boolean;
}

/** The view of a WordTangle in full light. */
export function describeTangle(puzzle: TanglePuzzle, state: TangleState): TangleView {
  const { status, tracker, closed, justClosed, used } = state;
  const rounds = puzzle.rounds.length;
  const round = Math.min(closed.length, rounds - 1);
  const { answer, hint: clue, lengths, written } = puzzle.rounds[round]!;
  const undosUsed = closed.reduce((sum, result) => sum + result.undosUsed, used.undosUsed);
  const hintsUsed = closed.reduce((sum, result) => sum + result.hintsUsed, used.hintsUsed);
  const slots = slotsOf(puzzle, answer, state);
  return {
    kind: "tangle",
    status,
    loss: state.loss,
    grid: state.grid,
    round,
    rounds,
    clue,
    guess: slots.map((letter) => letter ?? "_").join(""),
    slots,
    verdict: (["incorrect", "incomplete", "correct"] as const)[state.guess.getStatus() + 1]!,
    path: [...state.path],
    options: status === "playing" ? state.options : [],
    undo: status === "playing" ? state.undo : "none",
    undos: Object.fromEntries(
      tracker
        .getAlphabet()
        .map((letter) => [letter, Math.max(UNLIMITED, tracker.getCount(letter))]),
    ),
    results: status === "lost" ? [...closed, ...unsolved(puzzle, state)] : [...closed],
    justSolved: justClosed?.solved ? justClosed : null,
    ...(justClosed?.skipped && { justSkipped: justClosed }),
    ...(state.skipping && status === "playing" && { canSkip: true }),
    hint: state.hint,
    undosUsed,
    hintsUsed,
    stars: status === "won" ? starsFor(rounds, undosUsed, hintsUsed) : 0,
    ...writingOf(answer, { lengths, language: puzzle.language }),
    ...(written && { blanks: blanksOf(answerOf(puzzle, round), { lengths, written }) }),
  };
}

function slotsOf(puzzle: TanglePuzzle, answer: string, state: TangleState): (string | null)[] {
  const letters = state.path.map((cell) => letterAt(state.grid, cell)!);
  const answers = puzzle.rounds.map((round) => round.answer);
  const shown = answer.startsWith(letters.join("")) ? letters : maskLetters(letters, answers);
  return state.guess.getTiles().map((_, slot) => shown[slot] ?? null);
}

function unsolved(puzzle: TanglePuzzle, { closed, used }: TangleState): RoundResult[] {
  return puzzle.rounds
    .slice(closed.length)
    .map((_, ahead) => revealedRound(puzzle, closed.length + ahead, ahead ? NO_HELP : used));
}

/** Three stars need no hint and no undo; two allow a hint, and an undo a round. */
function starsFor(rounds: number, undos: number, hints: number): number {
  if (undos === 0 && hints === 0) return 3;
  return undos <= rounds && hints <= 1 ? 2 : 1;
}
