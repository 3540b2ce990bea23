import {
  checkTangle,
  DIRECTIONS,
  LIMITS,
  type Message,
  messageOf,
  TANGLE,
  type TanglePuzzle,
  UNLIMITED,
} from "@wordtangle/core";
import * as v from "valibot";
import { formatLetters, letterReadings } from "../text/tiles.ts";
import { caption, once, requireSound, text, validate, wholeNumber, wordLengths } from "./fields.ts";
import type { GameFormat } from "./format.ts";

const shapes = /* @__PURE__ */ once(() => {
  const place = wholeNumber(0, LIMITS.gridSide);
  const round = v.strictObject({
    answer: text(),
    hint: text(),
    column: place,
    row: place,
    lengths: v.optional(wordLengths()),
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

/** WordTangle's entry in the table of formats. A grid's rows are stored as text. */
export const TANGLE_FORMAT: GameFormat<"tangle"> = {
  game: TANGLE,
  version: ({ language, rounds }) => (language || rounds.some(({ lengths }) => lengths) ? 2 : 1),
  // Fields are named, so that a caller's own do not make a save that cannot be read.
  storePuzzle: ({ kind, title, grid, rounds, undos, language }) => ({
    kind,
    title,
    grid: grid.map(formatLetters),
    rounds: rounds.map(({ answer, hint, column, row, lengths }) => ({
      answer,
      hint,
      column,
      row,
      lengths,
    })),
    undos,
    language,
  }),
  loadPuzzle(data) {
    const stored = validate(shapes().puzzle, data);
    const readings = letterReadings(stored.grid.join(" ")).map((read) => ({
      ...stored,
      grid: stored.grid.map((row) => read(row)),
    }));
    const sound = readings.find((puzzle) => !errorIn(puzzle));
    if (!sound) requireSound(errorIn(readings[0]!));
    return sound!;
  },
  storeMove(move) {
    if (move.type === "hint") return move.hint;
    return move.type === "step" ? move.direction[0] : move.type;
  },
  loadMove(stored) {
    if (stored === "undo" || stored === "give-up") return { type: stored };
    if (typeof stored !== "string") return { type: "hint", hint: validate(shapes().hint, stored) };
    const direction = DIRECTIONS.find((name) => name[0] === stored);
    return direction ? { type: "step", direction } : null;
  },
  shared: (puzzle) => puzzle,
  prove: (puzzle) => puzzle,
  identity: (puzzle) => [TANGLE_FORMAT.storePuzzle(puzzle)],
};

function errorIn(puzzle: TanglePuzzle): Message | undefined {
  const fault = checkTangle(puzzle).find(({ severity }) => severity === "error");
  return fault && messageOf(fault);
}
