import { doesNotMatch, equal } from "node:assert/strict";
import type { Player } from "./player.ts";

/** All that is said of a board on arrival, by which time Orca must be passing the keys on. */
export const BOARD = /Clue.*Focus mode.*The \? key gives a hint/;

/** Opens one of today's games from Home, and gives all that is said on arrival. */
export async function openDaily(player: Player, name: string): Promise<string> {
  await player.seek("Tab", new RegExp(`Daily ${name}\\. .+\\. .+\\. Play link`, "i"));
  return player.press("Return", BOARD);
}

/** Checks that the result told of the win once, with its stars, and was not talked over. */
export function checkWin(heard: string, win: RegExp): void {
  equal(heard.split(win).length - 1, 1, `The win is not said once: ${heard}`);
  doesNotMatch(heard, /\d of 3 stars\.? (?!Browse mode$)\S/, "Something is said after the result.");
}

/** Leaves by the arrow in the title bar. */
export async function goHome(player: Player): Promise<void> {
  await player.seek("shift+Tab", /Home link/);
  await player.press("Return", /WordTangle heading level 1/);
}
