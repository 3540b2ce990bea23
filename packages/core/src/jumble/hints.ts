import { InputError } from "../errors.ts";
import type { JumbleMove } from "../play/jumble-playthrough.ts";
import { replayJumble, stagesOf } from "./history.ts";
import type { JumbleHint, JumblePuzzle } from "./jumble-puzzle.ts";
import { type JumbleSolution, solveJumble } from "./solver/solve.ts";

/**
 * The next hint after `moves`: first the letter to pick, then, asked again, a whole route that
 * starts with it. Following hints always wins, in the fewest operations wherever they are proved.
 * Throws an `InputError` when the game is over or the moves cannot be replayed.
 */
export function findJumbleHint(puzzle: JumblePuzzle, moves: readonly JumbleMove[]): JumbleHint {
  const { game, arrangements } = replayJumble(puzzle, moves);
  const { status, letters, hint } = game.getView();
  if (status !== "playing") throw new InputError("The game is over, so there is no hint to give.");
  if (hint?.kind === "step") return hint;
  const here = letters.join("");
  let best = solveJumble(here, puzzle.solution, puzzle.rules);
  // A search that gives up may find a longer way at each turn, so earlier routes are held to.
  if (!best.proved) {
    for (const rest of loggedRoutes(here, puzzle.solution, moves, arrangements)) {
      if (rest.steps.length <= best.steps.length) best = rest;
    }
  }
  if (hint) return { kind: "step", route: best.steps, proved: best.proved };
  return { kind: "letter", position: best.steps[0]!.i };
}

/** What is left of each logged route that passes through `here` and wins. */
function* loggedRoutes(
  here: string,
  solution: string,
  moves: readonly JumbleMove[],
  arrangements: readonly (readonly string[])[],
): Generator<JumbleSolution> {
  for (const [index, move] of moves.entries()) {
    if (move.type !== "hint" || move.hint.kind !== "step") continue;
    const { route, proved } = move.hint;
    const start = arrangements[index]!;
    const words = [start, ...stagesOf(start, route).map(({ letters }) => letters)].map((letters) =>
      letters.join(""),
    );
    const done = words.lastIndexOf(here);
    if (done >= 0 && words.at(-1) === solution) yield { steps: route.slice(done), proved };
  }
}
