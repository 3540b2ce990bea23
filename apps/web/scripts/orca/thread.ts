import { doesNotMatch, match } from "node:assert/strict";
import { checkWin, goHome, openDaily } from "./home.ts";
import { answerTo, linkOf } from "./knowledge.ts";
import type { Player } from "./player.ts";
import { keyTowards, spelt, TILE } from "./tiles.ts";

const FOUND = /Found \p{Lu}+[.:]|heading level 2.*\./u;

const placeIn = (heard: string): number[] => TILE.exec(heard)!.slice(1).map(Number);

async function type(player: Player, word: string, atEnd?: RegExp): Promise<string> {
  let heard = "";
  for (const [at, letter] of [...word].entries()) {
    const sofar = new RegExp(`${spelt(word.slice(0, at + 1))}\\.$`);
    heard = await player.press(letter.toLowerCase(), (at === word.length - 1 && atEnd) || sofar);
  }
  return heard;
}

/** Walks to the tile that a hint names, and traces the first clue's answer with the arrows. */
async function traceFromHint(player: Player, arrival: string): Promise<string> {
  const answer = answerTo(arrival);
  const hint = await player.press("question", /Hint: letter 1 of clue 1 /);
  const [row, column] = /row (\d+), column (\d+)/.exec(hint)!.slice(1).map(Number);
  let heard = arrival;
  while (placeIn(heard)[0]! < row!) heard = await player.press("Down", TILE);
  while (placeIn(heard)[1]! < column!) heard = await player.press("Right", TILE);
  match(heard, /Hinted as letter 1\./);
  await player.press("Return", new RegExp(`${answer[0]}\\.$`));
  for (let at = 1; at < answer.length; at++) {
    const sofar = new RegExp(`${spelt(answer.slice(0, at + 1))}\\.$`);
    heard = await player.press(
      keyTowards(answer[at]!, heard),
      at < answer.length - 1 ? sofar : FOUND,
    );
  }
  return heard;
}

/** Answers the dialog that a key opens. The keys must still reach the board after it. */
async function pull(player: Player, key: string, outcome: string): Promise<string> {
  await player.press(key, /Is \w+ the thread\? dialog.*stars ?\. Rank: \w+ ?\. If not/i);
  await player.seek("Tab", /Pull it/);
  return player.press("Return", new RegExp(`Focus mode.*${outcome}`));
}

/** Finds two answers, pulls the thread and finds the rest. Gives what is said of the last. */
export async function winThread(player: Player, heard: string): Promise<string> {
  const found: string[] = [];
  while (/Clue \d: /.test(heard)) {
    found.push(answerTo(heard));
    heard = await type(player, found.at(-1)!, FOUND);
    doesNotMatch(heard, /Cleared/);
    if (found.length !== 2) continue;
    await type(player, linkOf(found));
    await player.seek("Tab", /Pull the thread push button/);
    heard = await pull(player, "Return", "Yes, the thread is");
    doesNotMatch(heard, /No tile/, "The focus is left where there is nothing to play.");
  }
  return heard;
}

export async function playThread(player: Player): Promise<void> {
  const heard = await traceFromHint(player, await openDaily(player, "Thread"));
  await type(player, "OR");
  await player.press("Return", /OR /);
  await player.press("Escape", /Cleared\./);
  await type(player, "OR");
  await pull(player, "shift+Return", "OR is not the thread");
  checkWin(await winThread(player, heard), /You won/);
  await goHome(player);
}
