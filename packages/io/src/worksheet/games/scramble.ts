import { type RandomSource, SeededRandom, shuffled } from "@wordtangle/core";
import { scrambleIsRude } from "../../words/rude-words.ts";
import { space, stack } from "../layout/block.ts";
import type { Word } from "../layout/frame.ts";
import { BODY, instruction } from "../layout/heading.ts";
import { mixedRows, type Scrambled, scrambleBlocks } from "../layout/scrambles.ts";
import { wordBank } from "../layout/word-bank.ts";
import type { Exercise } from "./exercise.ts";

const TRIES = 30;
const PICTURE_TILE = 40;

/** Any game's words with their letters mixed. A varied one has new mixes in a new order. */
export function scrambleExercise(given: readonly Word[], seed: string, varied: boolean): Exercise {
  const random = new SeededRandom(seed);
  const words = (varied ? shuffled(given, random) : given).map(
    (word): Scrambled => ({ ...word, mixed: (!varied && word.mixed) || mix(word.letters, random) }),
  );
  return {
    signature: JSON.stringify(words.map(({ mixed }) => mixed)),
    instruction: (frame) => instruction(frame, frame.locale.say("scrambleInstruction")),
    addTask(booklet, withBank) {
      const { frame } = booklet;
      booklet.skip(10);
      if (withBank) for (const box of wordBank(frame, words, BODY + 1)) booklet.add(box);
      for (const row of scrambleBlocks(frame, words, booklet.room, false)) booklet.add(...row);
    },
    key: (frame, room) => [[space(6)], ...scrambleBlocks(frame, words, room - 6, true)],
    picture(frame) {
      const width = PICTURE_TILE * Math.max(...words.map(({ letters }) => letters.length));
      const rows = words.flatMap((word) => mixedRows(frame, word, PICTURE_TILE, width));
      return { block: stack(rows), width };
    },
  };
}

/** Of a few shuffles, the one that leaves the fewest letters in place and spells nothing rude. */
function mix(letters: readonly string[], random: RandomSource): readonly string[] {
  const answer = letters.join("");
  const inPlace = (order: readonly string[]): number =>
    order.filter((letter, at) => letter === letters[at]).length;
  const orders = Array.from({ length: TRIES }, () => shuffled(letters, random))
    .filter((order) => order.join("") !== answer)
    .sort((a, b) => inPlace(a) - inPlace(b));
  // Moving the first letter to the end changes any word that has two different letters.
  const rotated = [...letters.slice(1), letters[0]!];
  return orders.find((order) => !scrambleIsRude(order.join(""), answer)) ?? rotated;
}
