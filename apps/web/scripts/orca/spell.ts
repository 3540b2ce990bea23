import { doesNotMatch, match } from "node:assert/strict";
import { newSet, newSpell } from "@wordtangle/core";
import { encodeSetCode } from "@wordtangle/io/sets";
import type { Player } from "./player.ts";

const WORDS = [
  { text: "cat", clue: "It purrs" },
  { text: "don't", clue: "Short for do not" },
  { text: "tea", clue: "A hot drink" },
];

export const SPELL_ROUTE: string = `#/s/${encodeSetCode(newSet([newSpell(WORDS)], { title: "Week 1" }))}`;

/** Gives a name, and then writes one word, mends another and takes a hint on the third. */
export async function playSpell(player: Player, arrival: string): Promise<void> {
  match(arrival, /What is your name\?/);
  doesNotMatch(await player.write("al", /Write the word.*Word 1 of 3\. It purrs/), /\bcat\b/);
  await player.write("cat", /Right: cat\. Word 2 of 3\. Short for do not/);
  await player.write("dont", /Check the apostrophe.*It is spelt d, o, n, apostrophe, t/);
  await player.write([..."don", "apostrophe", "t"], /Word 3 of 3\. A hot drink/);
  await player.seek("Tab", /Hint/);
  await player.press("Return", /it begins/);
  await player.write("ea", /Right: tea\. Once more\. Short for do not/);
  await player.seek("Tab", /Skip/);
  await player.press("Return", /1 of 3 words right, and 1 with hints/);
  await player.seek("Tab", /Finish/);
}
