import { doesNotMatch, match } from "node:assert/strict";
import { openDaily } from "./home.ts";
import { answerTo } from "./knowledge.ts";
import type { Player } from "./player.ts";
import { spellAnswer } from "./tangle.ts";
import { neighboursIn } from "./tiles.ts";

/** Takes up the lantern, looks into the dark, and finds one word by what each step lights. */
export async function playByLantern(player: Player): Promise<void> {
  const arrival = await openDaily(player, "WordTangle");
  await player.seek("Tab", /Lantern toggle button not pressed/);
  const lit = await player.press("space", /Each step from the gold tile lights more/);
  await player.seek("shift+Tab", /the last so far/);

  const { letter, key } = neighboursIn(lit).at(-1)!;
  const look = `shift+${key}`;
  await player.press(look, new RegExp(`${letter}\\.`));
  await player.press(look, /Dark\./);

  const next = await spellAnswer(player, answerTo(arrival), lit, "arrows");
  match(next, /Next clue: .*Neighbours: /);
  doesNotMatch(next, /Dark/);
}
