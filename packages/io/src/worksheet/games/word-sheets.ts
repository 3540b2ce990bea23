import type { Word } from "../layout/frame.ts";
import type { SheetOptions } from "../options.ts";
import type { Exercise } from "./exercise.ts";
import { lookCoverExercise } from "./look-cover.ts";
import { scrambleExercise } from "./scramble.ts";
import { testExercise } from "./spelling-test.ts";

/** A sheet that needs only words, and so can be made of any game. */
export interface WordSheet {
  /** A varied one is a later version, which should differ from the first. */
  exercise(words: readonly Word[], seed: string, varied: boolean): Exercise;
  /** Heads a sheet that has no title. */
  readonly title: "scrambleTitle" | "lookCoverTitle" | "testTitle";
  /** Whether it is of a whole list, so that the games made from that list share it. */
  readonly wholeList: boolean;
}

export const WORD_SHEETS: Readonly<
  Record<Exclude<SheetOptions["as"], "puzzle" | undefined>, WordSheet>
> = {
  scramble: { exercise: scrambleExercise, title: "scrambleTitle", wholeList: false },
  "look-cover": { exercise: lookCoverExercise, title: "lookCoverTitle", wholeList: true },
  test: { exercise: testExercise, title: "testTitle", wholeList: true },
};
