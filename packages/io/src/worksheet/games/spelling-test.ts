import { SeededRandom, shuffled } from "@wordtangle/core";
import { stack } from "../layout/block.ts";
import type { Word } from "../layout/frame.ts";
import { BODY, instruction } from "../layout/heading.ts";
import { printedClue, testKeyRows, testRows } from "../layout/spelling-test.ts";
import { wordBank } from "../layout/word-bank.ts";
import type { Exercise } from "./exercise.ts";

/** A numbered test. A whole class hears one order, so only a test of clues alone is varied. */
export function testExercise(given: readonly Word[], seed: string, varied: boolean): Exercise {
  const clued = given.filter(printedClue).length;
  const isAllClued = clued === given.length;
  const words = varied && isAllClued ? shuffled(given, new SeededRandom(seed)) : given;
  const heard = clued > 0 ? "mixedTestInstruction" : "dictationInstruction";
  return {
    signature: JSON.stringify(words),
    instruction: (frame) =>
      instruction(frame, frame.locale.say(isAllClued ? "testInstruction" : heard)),
    addTask(booklet, withBank) {
      const { frame } = booklet;
      booklet.skip(6);
      if (withBank) for (const box of wordBank(frame, words, BODY + 1)) booklet.add(box);
      for (const row of testRows(frame, words, booklet.room)) booklet.add(row);
    },
    key: (frame) => testKeyRows(frame, words).map((row) => [row]),
    picture: (frame) => ({
      block: stack(testRows(frame, words, frame.height)),
      width: frame.width,
    }),
  };
}
