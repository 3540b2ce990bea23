import {
  checkLanguage,
  checkLengths,
  isConjunct,
  type JumblePuzzle,
  jumbleLetters,
  LIMITS,
  lowerLetters,
  parseStep,
  RULES,
  splitLetters,
  splitsVary,
  unicodeSplitters,
} from "@wordtangle/core";
import { checkWritten } from "@wordtangle/core/internal";
import * as v from "valibot";
import { tidy } from "../text/marks.ts";
import {
  caption,
  once,
  refuseField,
  requireSound,
  text,
  validate,
  wholeNumber,
  wordLengths,
  writtenForm,
} from "./fields.ts";
import type { GameFormat } from "./game-format.ts";
import { JUMBLE_WRITER } from "./jumble-writer.ts";

const shapes = /* @__PURE__ */ once(() => {
  const word = text((raw) => lowerLetters(tidy(raw)).join(""));
  const tile = v.pipe(
    word,
    v.check((letter) => splitLetters(letter).length === 1 || isConjunct(letter)),
  );
  const count = wholeNumber(0, LIMITS.transformations);
  const position = wholeNumber(0, LIMITS.jumbleLetters);
  const op = v.picklist(["swap", "move", "bump", "sort"]);
  const route = v.array(v.strictObject({ op, i: position, j: position }));
  return {
    puzzle: v.strictObject({
      kind: v.literal("jumble"),
      rules: v.picklist(RULES),
      solution: word,
      scrambled: word,
      transformations: v.nullable(count),
      par: v.nullable(count),
      bestFound: v.optional(count),
      plain: v.optional(v.literal(true)),
      clue: v.optional(caption("clue")),
      anagrams: v.optional(v.array(word)),
      lengths: v.optional(wordLengths()),
      written: writtenForm(),
      language: v.optional(text()),
      tiles: v.optional(v.pipe(v.array(tile), v.maxLength(LIMITS.jumbleLetters))),
    }),
    hint: v.variant("kind", [
      v.strictObject({ kind: v.literal("letter"), position }),
      v.strictObject({ kind: v.literal("step"), route, proved: v.boolean() }),
    ]),
  };
});

/** Jumble's entry in the table of formats. */
export const JUMBLE_FORMAT: GameFormat<"jumble"> = {
  ...JUMBLE_WRITER,
  loadPuzzle(data) {
    const puzzle = withTiles(validate(shapes().puzzle, data));
    const { solution } = jumbleLetters(puzzle);
    const hasTarget = puzzle.par !== null || puzzle.bestFound !== undefined;
    if (puzzle.plain && (hasTarget || puzzle.rules !== "classic")) refuseField("plain");
    requireSound(
      checkLanguage(puzzle.language) ??
        checkLengths(solution, puzzle.lengths) ??
        checkWritten(solution, puzzle.written),
    );
    return puzzle;
  },
  loadMove(stored) {
    if (stored === "undo" || stored === "give-up") return { type: stored };
    if (typeof stored !== "string") return { type: "hint", hint: validate(shapes().hint, stored) };
    const step = parseStep(stored);
    return step && { type: "step", step };
  },
  shared: ({ bestFound: _bestFound, ...rest }) => ({ ...rest, par: null }),
  prove: (puzzle, solvers) => solvers.makeJumble({ ...puzzle, realWords: puzzle.anagrams }),
  identity: ({ rules, solution, scrambled, clue, lengths, plain }) => [
    rules,
    solution,
    scrambled,
    clue,
    lengths,
    ...(plain ? ["plain"] : []),
  ],
};

/** Version 1 kept no tiles. They were those under which the two words are anagrams. */
function withTiles(puzzle: JumblePuzzle): JumblePuzzle {
  const { solution, scrambled } = puzzle;
  if (puzzle.tiles || !splitsVary(solution)) return puzzle;
  const split = [splitLetters, ...unicodeSplitters()].find(
    (each) => each(solution).sort().join() === each(scrambled).sort().join(),
  );
  return split && split !== splitLetters ? { ...puzzle, tiles: split(solution) } : puzzle;
}
