import {
  type AnyPuzzle,
  checkTangle,
  InputError,
  LIMITS,
  lowerLetters,
  RULES,
  requireAnagrams,
  UNLIMITED,
} from "@wordtangle/core";
import * as v from "valibot";
import { formatLetters, parseLetters } from "./game-file/cells.ts";
import { findMarkPile, PAST_MARK_LIMIT, tidy } from "./text/marks.ts";
import { printable } from "./text/printable.ts";

/** A whole number from `least` to `most`. */
export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  // JSON can spell -0, which is 0.
  const unsigned = v.transform((value: number) => value + 0);
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most), unsigned);
}

// Built on demand, so that importing the package does no work and unused parts can be dropped.
function puzzleSchema(): v.GenericSchema<unknown, AnyPuzzle> {
  const raw = v.pipe(
    v.string(),
    v.check((value) => findMarkPile(value) < 0, `it has ${PAST_MARK_LIMIT}`),
  );
  const text = v.pipe(raw, v.transform(tidy));
  const word = v.pipe(
    text,
    v.transform((value) => lowerLetters(value).join("")),
  );
  const caption = v.pipe(
    text,
    v.check(
      (value) => [...value].length <= LIMITS.hintCharacters,
      `the limit is ${LIMITS.hintCharacters} characters`,
    ),
  );
  const count = wholeNumber(0, LIMITS.transformations);
  const place = wholeNumber(0, LIMITS.gridSide);
  return v.variant("kind", [
    v.object({
      kind: v.literal("tangle"),
      title: v.optional(caption),
      grid: v.array(v.pipe(raw, v.transform(parseLetters))),
      rounds: v.array(v.object({ answer: text, hint: text, column: place, row: place })),
      undos: wholeNumber(UNLIMITED, LIMITS.undos),
    }),
    v.object({
      kind: v.literal("jumble"),
      rules: v.picklist(RULES),
      solution: word,
      scrambled: word,
      transformations: v.nullable(count),
      par: v.nullable(count),
      bestFound: v.optional(count),
      clue: v.optional(caption),
      anagrams: v.optional(v.array(word)),
    }),
  ]);
}

let schema: v.GenericSchema<unknown, AnyPuzzle> | undefined;

/** Parses JSON text, or throws an `InputError`. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError("It is not complete JSON.");
  }
}

/** Checks data against a schema, or throws an `InputError` that names the field at fault. */
export function validate<T>(shape: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(shape, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  const cause = printable(issue.message.slice(0, 200));
  throw new InputError(field ? `The field ${field} is wrong (${cause}).` : `${cause}.`);
}

/** The JSON form that saves, share codes and the schedule hold: a grid's rows become text. */
export function storePuzzle(puzzle: AnyPuzzle): object {
  return puzzle.kind === "tangle" ? { ...puzzle, grid: puzzle.grid.map(formatLetters) } : puzzle;
}

/** Reads the JSON form and checks it as a game file is checked. Throws an `InputError`. */
export function loadPuzzle(data: unknown): AnyPuzzle {
  schema ??= puzzleSchema();
  const puzzle = validate(schema, data);
  if (puzzle.kind === "jumble") {
    requireAnagrams(puzzle.scrambled, puzzle.solution);
    return puzzle;
  }
  const fault = checkTangle(puzzle).find(({ severity }) => severity === "error");
  if (fault) throw new InputError(printable(fault.message));
  return puzzle;
}
