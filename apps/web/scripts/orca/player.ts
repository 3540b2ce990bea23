import { ok } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../programs.ts";
import { CUT, type Listen } from "./speech.ts";

/** Orca has finished when its log has been still for this long, in milliseconds. */
const STILL = 300;
const MOST_PRESSES = 25;

/** Someone with a keyboard and ears, and no other way to know the page. */
export interface Player {
  /** Waits until Orca has said this and then finished, and gives all that it said. */
  hear(expected: RegExp): Promise<string>;
  /** Presses a key, and hears the answer. */
  press(key: string, expected: RegExp): Promise<string>;
  /** Types into a field, a key at a time, and hears the answer to Return. */
  write(keys: Iterable<string>, expected: RegExp): Promise<string>;
  /** Presses a key, such as Tab, until Orca says this. */
  seek(key: string, wanted: RegExp): Promise<string>;
}

/** Orca's name for what has the focus. Its echo of the key is no answer. */
const CONTROL = / (link|button|entry)\b|Row \d|List with/;

/** What must never be said, wherever the player is. */
function checkManners(said: readonly string[]): void {
  for (const utterance of said) {
    ok(!/[\p{L}\d][.!?]\p{Lu}/u.test(utterance), `Sentences run together: ${utterance}`);
  }
  const sentences = said.flatMap((utterance) => utterance.split(/[.!?]+(?: |$)/));
  const twice = sentences.find(
    (sentence, at) => /\p{Ll}{3}.* .* /u.test(sentence) && sentences.indexOf(sentence) < at,
  );
  ok(!twice, `This is said twice: ${twice}`);
  const lists = sentences.filter((sentence) => sentence.includes("Neighbours: "));
  ok(lists.length < 2, `Neighbours are listed twice: ${lists.join(". ")}`);
}

/** A player who prints a line of the transcript for each key. */
export function playerAt(pressKey: (key: string) => void, listen: Listen): Player {
  async function hear(expected: RegExp, key = ""): Promise<string> {
    const all: string[] = [];
    // What Orca cut short may never have been voiced.
    const said = (): string[] => all.slice(all.lastIndexOf(CUT) + 1);
    const take = (): boolean => {
      const { utterances, busy } = listen();
      all.push(...utterances);
      return busy;
    };
    try {
      await until(`Orca to say ${expected}`, async () => take() && expected.test(said().join(" ")));
      do await sleep(STILL);
      while (take());
    } finally {
      console.log(`${key.padStart(12)}  ${all.slice(all[0] === CUT ? 1 : 0).join(" | ")}`);
    }
    const heard = said().join(" ");
    ok(expected.test(heard), `Orca cut off ${expected}.`);
    checkManners(said());
    return heard;
  }
  const press: Player["press"] = (key, expected) => {
    pressKey(key);
    return hear(expected, key);
  };
  return {
    hear,
    press,
    async write(keys, expected) {
      for (const key of keys) await press(key, new RegExp(key, "i"));
      return press("Return", expected);
    },
    async seek(key, wanted) {
      for (let presses = 0; presses < MOST_PRESSES; presses++) {
        const heard = await press(key, CONTROL);
        if (wanted.test(heard)) return heard;
      }
      throw new Error(`${key} never led to ${wanted}.`);
    },
  };
}
