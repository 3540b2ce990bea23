import { match } from "node:assert/strict";
import { checkWin } from "./home.ts";
import type { Player } from "./player.ts";
import { winTangle } from "./tangle.ts";

/** From a teacher's link: gives a name, skips a word, wins the rest and hands in. */
export async function playSet(player: Player, arrival: string): Promise<void> {
  match(arrival, /What is your name\?/);
  await player.write("al", /Animals\. Letters\. Clue: .*The \? key gives a hint/);
  await player.seek("Tab", /Skip push button/);
  await player.press("Return", /Skip this word\? dialog/);
  await player.seek("Tab", /Show the word/);
  await player.press("Return", /Here is the word.*CAT/);
  const next = await player.press("Return", /Next clue: /);
  await player.seek("shift+Tab", /Neighbours/);
  await winTangle(player, next);
  await player.seek("Tab", /Next game/);
  await player.press("Return", /Clue: It goes in a shoe, 4 letters: O F O T.*Type the word/);
  checkWin(await player.press("f", /Solved: foot\. 3 of 3 stars/), /Solved/);
  await player.seek("Tab", /Finish/);
  await player.press("Return", /Animals heading level 1/);
  await player.press("h", /All done/);
  await player.press("Down", /Score: 2 of 3/);
  await player.seek("Tab", /Copy code/);
}
