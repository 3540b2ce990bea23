import { requireArgument } from "../errors.ts";
import type { GameDescriptor } from "../tangle/game-descriptor.ts";
import { TanglePlaythrough } from "../tangle/tangle-playthrough.ts";
import type { TanglePuzzle } from "../tangle/tangle-puzzle.ts";
import type { TangleView } from "../tangle/tangle-view.ts";
import type { GamePlaythrough, GameView } from "./kinds.ts";

/** Whatever lets someone play: a terminal, a page or a script. */
export interface FrontEnd {
  /** Plays one game. Returning while it is unfinished means that the player has left. */
  play(playthrough: TanglePlaythrough, index: number, count: number): void | Promise<void>;
}

/** Plays queued games of WordTangle. */
// biome-ignore lint/complexity/noStaticOnlyClass: the rules name this class and its static method
export class GameRunner {
  /**
   * Plays the games in order, whether each is won or lost, until the player leaves one. Resolves
   * to the last view of each game that was started.
   */
  static async runGames(
    descriptors: readonly (GameDescriptor | TanglePuzzle)[],
    frontEnd: FrontEnd,
  ): Promise<TangleView[]> {
    requireArgument(Array.isArray(descriptors), "the games", "GameDescriptor[] or TanglePuzzle[]");
    requireArgument(frontEnd?.play, "the front end", "{ play(playthrough) }");
    const started = await runEach(descriptors, (game) => new TanglePlaythrough(game), frontEnd);
    return started.map((playthrough) => playthrough.getView());
  }

  /**
   * `runGames` for games of any kind that exist already, such as those restored from saves. The
   * front end is given the finished ones too, and passes over them by returning at once.
   */
  static async runPlaythroughs<Play extends GamePlaythrough>(
    playthroughs: readonly Play[],
    frontEnd: { play(playthrough: Play, index: number, count: number): void | Promise<void> },
  ): Promise<GameView[]> {
    const started = await runEach(playthroughs, (playthrough) => playthrough, frontEnd);
    return started.map((playthrough) => playthrough.getView());
  }
}

async function runEach<Item, Play extends GamePlaythrough>(
  queue: readonly Item[],
  start: (item: Item) => Play,
  frontEnd: { play(playthrough: Play, index: number, count: number): void | Promise<void> },
): Promise<Play[]> {
  const started: Play[] = [];
  for (const [index, item] of queue.entries()) {
    const playthrough = start(item);
    started.push(playthrough);
    await frontEnd.play(playthrough, index, queue.length);
    if (playthrough.getStatus() === "playing") break;
  }
  return started;
}
