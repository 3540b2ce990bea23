import { match } from "node:assert/strict";
import type { Player } from "./player.ts";
import { winTangle } from "./tangle.ts";

/** From a teacher's link: gives a name, skips a word, wins the other and hands in. */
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
  await player.seek("Tab", /Finish/);
  await player.press("Return", /Animals heading level 1/);
  await player.press("h", /All done/);
  await player.press("Down", /Score: 1 of 2/);
  await player.seek("Tab", /Copy code/);
}
