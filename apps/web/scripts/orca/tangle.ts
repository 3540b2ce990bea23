import { doesNotMatch, match } from "node:assert/strict";
import { checkWin, goHome, openDaily } from "./home.ts";
import { answerTo } from "./knowledge.ts";
import type { Player } from "./player.ts";
import { keyTowards, neighboursIn, spelt } from "./tiles.ts";

const GUESS = /((?:\p{Lu} )*\p{Lu}), \d+ of \d+ letters/u;
const SOLVED = /is correct!.*(Next clue.*letters|heading level 2.*\.)/;

const guessIn = (heard: string): string => GUESS.exec(heard)![1]!.replaceAll(" ", "");

/** Spells the rest of an answer, by the neighbours that are heard or else by typing. */
export async function spellAnswer(
  player: Player,
  answer: string,
  heard: string,
  by: "arrows" | "typing",
): Promise<string> {
  for (let at = guessIn(heard).length; at < answer.length; at++) {
    const key = keyTowards(answer[at]!, by === "arrows" ? heard : "");
    const sofar = new RegExp(`${spelt(answer.slice(0, at + 1))}, |Which `);
    heard = await player.press(key, at === answer.length - 1 ? SOLVED : sofar);
  }
  return heard;
}

/** Wins from the clue that has just been heard, and gives what is said of the last letter. */
export async function winTangle(player: Player, heard: string): Promise<string> {
  for (let round = 0; /clue: /i.test(heard); round++) {
    heard = await spellAnswer(player, answerTo(heard), heard, round % 2 ? "typing" : "arrows");
  }
  return heard;
}

/** Fills the word with wrong tiles, looks back along them, and undoes them. */
async function goAstray(player: Player, answer: string, heard: string): Promise<string> {
  while (guessIn(heard).length < answer.length) {
    const unused = answer + guessIn(heard);
    const wrong = neighboursIn(heard).find(({ letter }) => !unused.includes(letter))!;
    heard = await player.press(wrong.key, GUESS);
  }
  match(heard, /is wrong/);
  const guess = guessIn(heard);
  const before = neighboursIn(heard).find(({ letter }) => letter === guess.at(-2))!;
  const place = new RegExp(`${before.letter}\\. .*Letter ${guess.length - 1}\\. .*Neighbours: `);
  await player.press(`shift+${before.key}`, place);
  await player.press("question", /Hint: take back/);
  while (!answer.startsWith(guessIn(heard))) {
    heard = await player.press("BackSpace", /Took back (\p{Lu})\. Undos left for \1: \d.*letters/u);
  }
  return heard;
}

export async function playTangle(player: Player): Promise<void> {
  const arrival = await openDaily(player, "WordTangle");
  match(arrival, /Letter 1, the last so far\. Row \d, column \d\. Neighbours: /);
  const answer = answerTo(arrival);
  // In browse mode O and F are Orca's own, and the U would then have played some other tile.
  for (const key of "off") {
    const refusal = await player.press(key, new RegExp(`No free ${key.toUpperCase()} `));
    doesNotMatch(refusal, /gold/, "Advice is repeated.");
  }
  const begun = await player.press("u", /Neighbours: .* U, 2 of \d letters/);
  const mended = await goAstray(player, answer, begun);

  await player.seek("Tab", /Undos left: \p{Lu} \d\. \p{Lu} \d\. /u);
  await player.seek("Tab", /Give up/);
  await player.press("Return", /Give up\? dialog.*Keep playing.*count as lost/);
  await player.press("Escape", /letters/);
  await player.seek("shift+Tab", /the last so far/);

  const next = await spellAnswer(player, answer, mended, "typing");
  match(next, /is correct!.*Neighbours: .*Next clue: /);
  checkWin(await winTangle(player, next), /You won/);
  await goHome(player);
}
