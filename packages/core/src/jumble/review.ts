import { routeOf } from "./hints.ts";
import { replayJumble } from "./history.ts";
import type { JumbleMove } from "./jumble-playthrough.ts";
import { type JumblePuzzle, jumbleLetters } from "./jumble-puzzle.ts";
import { applyStep, type Rules, type Step } from "./operations.ts";
import { Budget, boundFor, SEARCH_STEPS } from "./solver/budget.ts";
import { solveLetters } from "./solver/solve.ts";

/** A game's moves beside a shortest solution. */
export interface JumbleReview {
  /** The operations and undos, in order. Hints and giving up are left out. */
  readonly moves: readonly {
    /** `null` for an undo. */
    readonly step: Step | null;
    /** The arrangement after it. */
    readonly letters: readonly string[];
    /** The fewest operations still needed; `null` where that is not proved. */
    readonly distance: number | null;
    /** Whether it shortened the distance; `null` where that is not proved. */
    readonly closer: boolean | null;
  }[];
  /** The shortest solution known from the start, with the arrangement after each step. */
  readonly best: readonly { readonly step: Step; readonly letters: readonly string[] }[];
  /** Whether no solution is shorter than `best`. */
  readonly proved: boolean;
}

/**
 * Reviews a game, finished or not. The work is bounded, so in a very long game or word the early
 * moves may go unjudged. Throws an `InputError` when the moves cannot be replayed.
 */
export function reviewJumble(
  puzzle: JumblePuzzle,
  moves: readonly JumbleMove[] = [],
): JumbleReview {
  const { game, arrangements } = replayJumble(puzzle, moves);
  const start = arrangements[0]!;
  const played = moves.flatMap((move, index) =>
    move.type === "step" || move.type === "undo"
      ? [{ step: move.type === "step" ? move.step : null, letters: arrangements[index + 1]! }]
      : [],
  );
  const { solution } = jumbleLetters(puzzle);
  const { steps, proved } = routeOf(puzzle, start);
  const own = withoutUndone(played.map(({ step }) => step));
  const best = stagesOf(
    start,
    game.getStatus() === "won" && own.length < steps.length ? own : steps,
  );
  const distances = new Map<string, number | null>([
    [puzzle.scrambled, proved ? steps.length : null],
    [puzzle.solution, 0],
  ]);
  if (!puzzle.plain) measure(arrangements, solution, puzzle.rules, distances);
  let before = proved ? steps.length : null;
  const reviewed = played.map(({ step, letters }) => {
    const distance = distances.get(letters.join("")) ?? null;
    const closer = before === null || distance === null ? null : distance < before;
    before = distance;
    return { step, letters, distance, closer };
  });
  return { moves: reviewed, best, proved };
}

function stagesOf(start: readonly string[], steps: readonly Step[]): JumbleReview["best"] {
  let letters = start;
  return steps.map((step) => {
    letters = applyStep(letters, step);
    return { step, letters };
  });
}

function withoutUndone(steps: readonly (Step | null)[]): Step[] {
  const kept: Step[] = [];
  for (const step of steps) {
    if (step) kept.push(step);
    else kept.pop();
  }
  return kept;
}

/** Fills in distances from the end of the game backwards, where they tend to be quick to prove. */
function measure(
  arrangements: readonly (readonly string[])[],
  solution: readonly string[],
  rules: Rules,
  distances: Map<string, number | null>,
): void {
  const budget = new Budget(4 * SEARCH_STEPS);
  const allowed = boundFor(solution.length, rules, SEARCH_STEPS / 2);
  for (const letters of arrangements.toReversed()) {
    const word = letters.join("");
    if (budget.exhausted) return;
    if (distances.has(word)) continue;
    const { steps, proved } = solveLetters(letters, solution, rules, budget.part(allowed));
    distances.set(word, proved ? steps.length : null);
  }
}
