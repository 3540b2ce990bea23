import { match } from "node:assert/strict";
import { BOARD } from "./home.ts";
import { winJumble } from "./jumble.ts";
import type { Player } from "./player.ts";
import { winTangle } from "./tangle.ts";
import { winThread } from "./thread.ts";

/** Takes each game's first lesson, and gives up the next. */
export async function takeLessons(player: Player): Promise<void> {
  await player.seek("Tab", /(Learn in a minute|How to play) link/);
  let arrival = await player.press("Return", BOARD);
  for (const [title, win] of [
    [/Pull a thread\./, winThread],
    [/Trace a word\./, winTangle],
    [/Jumble: swap\./, winJumble],
  ] as const) {
    match(arrival, title);
    match(await win(player, arrival), /That’s it!/);
    await player.seek("Tab", /Next lesson/);
    arrival = await player.press("Return", BOARD);
  }
  await player.seek("Tab", /Give up/);
  await player.press("Return", /Give up\? dialog/);
  await player.seek("Tab", /Show the solution/);
  await player.press("Return", /Here is the solution.*counts for nothing/);
}
