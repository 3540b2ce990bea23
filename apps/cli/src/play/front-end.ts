import type { KeptGame } from "@wordtangle/io";
import type { KeptPractice } from "@wordtangle/io/practice";
import type { Framing } from "../screen/scene.ts";

/** A way of playing: the full screen, or lines. */
export interface FrontEnd {
  /** Plays until the game is over or left. Resolves to false when the player wants to stop. */
  play(game: KeptGame, framing: Framing): Promise<boolean>;
  /** Runs a session of practice until it is done or left. */
  practise(practice: KeptPractice): Promise<void>;
  notify(message: string): void;
  close?(): void;
}
