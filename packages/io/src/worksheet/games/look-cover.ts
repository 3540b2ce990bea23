import { SeededRandom, shuffled } from "@wordtangle/core";
import { stack } from "../layout/block.ts";
import type { Word } from "../layout/frame.ts";
import { instruction } from "../layout/heading.ts";
import { lookCoverRows } from "../layout/look-cover.ts";
import type { Exercise } from "./exercise.ts";

/** Look, Cover, Write, Check. It shows its own answers, so it has no key and no word bank. */
export function lookCoverExercise(given: readonly Word[], seed: string, varied: boolean): Exercise {
  const words = varied ? shuffled(given, new SeededRandom(seed)) : given;
  return {
    signature: JSON.stringify(words),
    instruction: (frame) => instruction(frame, frame.locale.say("lookCoverInstruction")),
    addTask(booklet) {
      const { headings, rows } = lookCoverRows(booklet.frame, words);
      for (const [at, row] of rows.entries()) {
        const beginsPage = at === 0 || row.height > booklet.room;
        booklet.add(...(beginsPage ? [headings, row] : [row]));
      }
    },
    picture(frame) {
      const { headings, rows } = lookCoverRows(frame, words);
      return { block: stack([headings, ...rows]), width: frame.width };
    },
  };
}
