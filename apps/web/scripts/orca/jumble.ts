import { doesNotMatch, match } from "node:assert/strict";
import { type Operation, type Step, solveJumble } from "@wordtangle/core";
import { checkWin, goHome, openDaily } from "./home.ts";
import { answerTo } from "./knowledge.ts";
import type { Player } from "./player.ts";

const LETTER = /\b\p{Lu} position (\d+)/u;
const PLAYED = /Attempts: \d+\./;

const lettersIn = (heard: string): string =>
  /\b(?:\p{Lu} ){2,}\p{Lu}\b/u.exec(heard)![0].replaceAll(" ", "");

const placeIn = (heard: string): number => Number(LETTER.exec(heard)![1]);

/** The rack of letters, for a player who keeps in mind where the focus was last heard. */
function rackOf(player: Player, arrival: string) {
  let [place, operation] = [placeIn(arrival), "swap"];

  async function goTo(position: number, expected = LETTER): Promise<void> {
    while (place !== position) {
      place = placeIn(await player.press(place < position ? "Right" : "Left", expected));
    }
  }
  async function choose(wanted: Operation): Promise<void> {
    if (wanted === operation) return;
    await player.press("Tab", /radio button/);
    await player.seek("Right", new RegExp(`^${wanted}\\b.*radio button`));
    operation = wanted;
    place = placeIn(await player.press("shift+Tab", LETTER));
  }
  /** Picks the first letter and goes to the second. The preview must name the operation. */
  async function aim({ op, i, j }: Step): Promise<void> {
    await choose(op);
    await goTo(i);
    doesNotMatch(await player.press("Return", /Picked \p{Lu}/u), /swap/i);
    await goTo(j, new RegExp(`position.*Preview: ${op} `, "i"));
  }
  return {
    aim,
    async solve(letters: string, answer: string): Promise<string> {
      const { steps } = solveJumble(letters.toLowerCase(), answer.toLowerCase(), "classic");
      let heard = "";
      for (const step of steps) {
        await aim(step);
        heard = await player.press(
          "Return",
          step === steps.at(-1) ? /heading level 2.*\./ : PLAYED,
        );
      }
      return heard;
    },
  };
}

/** Wins a Jumble that has just been opened, and gives what is said of the last move. */
export const winJumble = (player: Player, arrival: string): Promise<string> =>
  rackOf(player, arrival).solve(lettersIn(arrival), answerTo(arrival));

export async function playJumble(player: Player): Promise<void> {
  const arrival = await openDaily(player, "Jumble");
  match(arrival, /Par: \d\./);
  const rack = rackOf(player, arrival);
  await rack.aim({ op: "swap", i: 1, j: 2 });
  await player.press("Escape", /Put \p{Lu}.* back\./u);
  await player.press("Escape", /No letter is picked\./);

  await rack.aim({ op: "move", i: 2, j: 0 });
  doesNotMatch(await player.press("Return", PLAYED), /swap/i);
  const undone = await player.press("BackSpace", PLAYED);
  await player.press("question", /Hint: pick the \p{Lu}/u);

  checkWin(await rack.solve(lettersIn(undone), answerTo(arrival)), /Solved/);
  await goHome(player);
}
