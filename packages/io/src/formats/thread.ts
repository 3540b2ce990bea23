import { type Cell, checkThread, DIRECTIONS, stepFrom } from "@wordtangle/core";
import * as v from "valibot";
import { caption, once, soundReading, text, validate, wordLengths, writtenForm } from "./fields.ts";
import type { GameFormat } from "./game-format.ts";
import { THREAD_WRITER } from "./thread-writer.ts";

const HINT = /^hint (thread|\d{1,2})$/;
const PATH = /^(trace|pull) (\d{1,2}) (\d{1,2}) ([nsew]{0,9999})$/;

const shape = /* @__PURE__ */ once(() =>
  v.strictObject({
    kind: v.literal("thread"),
    title: v.optional(caption("title")),
    grid: v.array(text(String)),
    words: v.pipe(
      v.array(
        v.strictObject({
          answer: text(),
          clue: text(),
          link: v.optional(text()),
          lengths: v.optional(wordLengths()),
          written: writtenForm(),
        }),
      ),
      v.nonEmpty(),
    ),
    thread: v.pipe(text(), v.nonEmpty()),
    threadWritten: writtenForm(),
    language: v.optional(text()),
  }),
);

/** Thread's entry in the table of formats. */
export const THREAD_FORMAT: GameFormat<"thread"> = {
  ...THREAD_WRITER,
  loadPuzzle: (data) => soundReading(validate(shape(), data), checkThread),
  loadMove(stored) {
    if (stored === "give-up") return { type: stored };
    if (typeof stored !== "string") return null;
    const clue = HINT.exec(stored)?.[1];
    if (clue) return { type: "hint", clue: clue === "thread" ? null : Number(clue) };
    const [, type, column, row, steps = ""] = PATH.exec(stored) ?? [];
    if (type !== "trace" && type !== "pull") return null;
    const path: Cell[] = [{ column: Number(column), row: Number(row) }];
    for (const step of steps) {
      path.push(stepFrom(path.at(-1)!, DIRECTIONS.find((name) => name[0] === step)!));
    }
    return { type, path };
  },
  shared: (puzzle) => puzzle,
  prove: (puzzle) => puzzle,
  identity({ threadWritten: _, ...puzzle }) {
    const words = puzzle.words.map(({ written: _, ...word }) => word);
    return [THREAD_WRITER.storePuzzle({ ...puzzle, words })];
  },
};
