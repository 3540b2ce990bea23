import { refuse } from "../errors.ts";
import { lettersFuse } from "../letters/letters.ts";
import { replayJumble } from "./history.ts";
import { type JumbleMove, JumblePlaythrough } from "./jumble-playthrough.ts";
import { type JumbleHint, type JumblePuzzle, jumbleLetters } from "./jumble-puzzle.ts";
import { plainRoute } from "./plain.ts";
import type { JumbleSolution } from "./solver/solution.ts";
import { solveLetters } from "./solver/solve.ts";

/**
 * The next hint after `moves`: first the letter to pick, then, asked again, a whole route that
 * starts with it. Following hints always wins, in the fewest operations wherever they are proved.
 * Throws an `InputError` when the game is over or the moves cannot be replayed.
 */
export function findJumbleHint(
  puzzle: JumblePuzzle,
  moves: readonly JumbleMove[] = [],
): JumbleHint {
  const { game, arrangements } = replayJumble(puzzle, moves);
  const { status, letters, hint } = game.getView();
  if (status !== "playing")
    refuse("jumble.no-hint", {}, "The game is over, so there is no hint to give.");
  if (hint?.kind === "step") return hint;
  let best = routeOf(puzzle, letters);
  // A search that gives up may find a longer way at each turn, so a shorter earlier route is kept.
  if (!best.proved && !puzzle.plain) {
    for (const rest of loggedRoutes(puzzle, moves, arrangements)) {
      if (rest.steps.length <= best.steps.length) best = rest;
    }
  }
  if (hint) return { kind: "step", route: best.steps, proved: best.proved };
  return { kind: "letter", position: best.steps[0]!.i };
}

/** The way from these letters to the word that hints and reviews show. */
export function routeOf(puzzle: JumblePuzzle, letters: readonly string[]): JumbleSolution {
  const { solution } = jumbleLetters(puzzle);
  return puzzle.plain
    ? { steps: plainRoute(letters, solution), proved: false }
    : solveLetters(letters, solution, puzzle.rules);
}

/** What is left of each logged route that passes through the present arrangement and wins. */
function* loggedRoutes(
  puzzle: JumblePuzzle,
  moves: readonly JumbleMove[],
  arrangements: readonly (readonly string[])[],
): Generator<JumbleSolution> {
  const here = arrangements.at(-1)!.join("");
  for (const [index, move] of moves.entries()) {
    if (move.type !== "hint" || move.hint.kind !== "step") continue;
    if (lettersFuse(arrangements[index]!)) continue;
    const { route, proved } = move.hint;
    // Replay checks only a route's first step, so the rest are checked here.
    const trial = new JumblePlaythrough({ ...puzzle, scrambled: arrangements[index]!.join("") });
    let done = -1;
    const legal = route.every((step, at) => {
      if (trial.getView().letters.join("") === here) done = at;
      return trial.play({ type: "step", step }).ok;
    });
    if (legal && done >= 0 && trial.getStatus() === "won") {
      yield { steps: route.slice(done), proved };
    }
  }
}
