import type { GameDescriptor } from "../tangle/game-descriptor.ts";
import { TanglePlaythrough } from "./tangle-playthrough.ts";
import type { TangleView } from "./tangle-view.ts";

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
    descriptors: readonly GameDescriptor[],
    frontEnd: FrontEnd,
  ): Promise<TangleView[]> {
    const endings: TangleView[] = [];
    for (const [index, descriptor] of descriptors.entries()) {
      const playthrough = new TanglePlaythrough(descriptor);
      await frontEnd.play(playthrough, index, descriptors.length);
      endings.push(playthrough.getView());
      if (playthrough.getStatus() === "playing") break;
    }
    return endings;
  }
}
