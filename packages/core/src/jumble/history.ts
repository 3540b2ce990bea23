import { refuse } from "../errors.ts";
import { messageOf } from "../messages.ts";
import { type JumbleMove, JumblePlaythrough } from "./jumble-playthrough.ts";
import type { JumblePuzzle } from "./jumble-puzzle.ts";

/** Replays a log through the live rules: the game, and its letters before and after every move. */
export function replayJumble(
  puzzle: JumblePuzzle,
  moves: readonly JumbleMove[],
): { game: JumblePlaythrough; arrangements: (readonly string[])[] } {
  const game = new JumblePlaythrough(puzzle);
  const arrangements = [game.getView().letters];
  for (const move of moves) {
    const outcome = game.play(move);
    if (!outcome.ok) {
      const [number, cause] = [arrangements.length, messageOf(outcome)];
      refuse(
        "move.cannot-replay",
        { number, cause },
        `Move ${number} cannot be replayed. ${cause.message}`,
      );
    }
    arrangements.push(outcome.view.letters);
  }
  return { game, arrangements };
}
