import { checkTangle, DIRECTIONS, LIMITS, UNLIMITED } from "@wordtangle/core";
import * as v from "valibot";
import {
  caption,
  once,
  soundReading,
  text,
  validate,
  wholeNumber,
  wordLengths,
  writtenForm,
} from "./fields.ts";
import type { GameFormat } from "./game-format.ts";
import { TANGLE_WRITER } from "./tangle-writer.ts";

const shapes = /* @__PURE__ */ once(() => {
  const place = wholeNumber(0, LIMITS.gridSide);
  const round = v.strictObject({
    answer: text(),
    hint: text(),
    column: place,
    row: place,
    lengths: v.optional(wordLengths()),
    written: writtenForm(),
  });
  return {
    puzzle: v.strictObject({
      kind: v.literal("tangle"),
      title: v.optional(caption("title")),
      grid: v.array(text(String)),
      rounds: v.array(round),
      undos: wholeNumber(UNLIMITED, LIMITS.undos),
      language: v.optional(text()),
    }),
    hint: v.variant("kind", [
      v.strictObject({ kind: v.literal("next"), direction: v.picklist(DIRECTIONS) }),
      v.strictObject({
        kind: v.literal("back"),
        tiles: wholeNumber(1, LIMITS.answerLetters),
        affordable: v.boolean(),
      }),
      v.strictObject({ kind: v.literal("unknown") }),
    ]),
  };
});

/** WordTangle's entry in the table of formats. */
export const TANGLE_FORMAT: GameFormat<"tangle"> = {
  ...TANGLE_WRITER,
  loadPuzzle: (data) => soundReading(validate(shapes().puzzle, data), checkTangle),
  loadMove(stored) {
    if (stored === "skip") return { type: "give-up", skip: true };
    if (stored === "undo" || stored === "give-up") return { type: stored };
    if (typeof stored !== "string") return { type: "hint", hint: validate(shapes().hint, stored) };
    const direction = DIRECTIONS.find((name) => name[0] === stored);
    return direction ? { type: "step", direction } : null;
  },
  shared: (puzzle) => puzzle,
  prove: (puzzle) => puzzle,
  identity(puzzle) {
    const rounds = puzzle.rounds.map(({ written: _, ...round }) => round);
    return [TANGLE_WRITER.storePuzzle({ ...puzzle, rounds })];
  },
};
