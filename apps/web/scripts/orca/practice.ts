import { doesNotMatch, match } from "node:assert/strict";
import { encodePracticeCode, practiceList } from "@wordtangle/io/practice";
import type { Player } from "./player.ts";

const WORDS = [
  { text: "cat", clue: "A pet that purrs" },
  { text: "tea", clue: "A drink made in a pot" },
];

export const PRACTICE_ROUTE: string = `#/l/${encodePracticeCode(practiceList(WORDS, { title: "Week 1" }))}`;

/** From a teacher's link: takes two words through every step, and misspells one of them once. */
export async function practise(player: Player): Promise<void> {
  await player.seek("Tab", /What is your name\?/);
  await player.write("al", /Learn it.*New word.*cat\. c, a, t\. A pet that purrs/i);
  await player.press("Return", /Learn it.*New word.*tea\. t, e, a\. A drink made in a pot/i);

  // The date is fixed, and so are these scrambles. Typing its first letter solves each.
  match(await player.press("Return", /Type the word/), /Clue: A pet that purrs, 3 letters: A C T/);
  const second = await player.press("c", /Clue: A drink made in a pot, 3 letters: E A T/);
  doesNotMatch(second, /Type the word|percent/, "The keys or the progress are told again.");
  await player.press("t", /Clue: A pet that purrs.*Neighbours: .*C, 1 of 3 letters/);

  await player.press("a", /C A, 2 of 3 letters/);
  await player.press("t", /CAT is correct!.*Next clue: A drink made in a pot/);
  await player.press("e", /T E, 2 of 3 letters/);
  const question = await player.press("a", /Your answer.*What is the word\? A pet that purrs/);
  doesNotMatch(question, /\bcat\b/i, "The answer is given away.");

  await player.write("kat", /Not quite\. You wrote k, a, t\. It is spelt c, a, t/);
  await player.write("cat", /Right: cat\. What is the word\? A drink made in a pot/);
  await player.write("tea", /Right: tea\. Once more\. A pet that purrs/);
  await player.write("cat", /Done for today!.*heading level 2.*You met 2 new words/);
  await player.seek("Tab", /Done link/);
  await player.press("Return", /WordTangle heading level 1/);
}
