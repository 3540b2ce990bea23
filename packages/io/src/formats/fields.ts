import {
  checkCaption,
  type Fault,
  type Grid,
  InputError,
  LIMITS,
  type Message,
  messageOf,
  refuse,
} from "@wordtangle/core";
import * as v from "valibot";
import { findMarkPile, PAST_MARK_LIMIT, tidy } from "../text/marks.ts";
import { printable } from "../text/printable.ts";
import { letterReadings } from "../text/tiles.ts";

/** An id, a stamp or a hash. It becomes a file's name, so it must not be able to leave its folder. */
export const SAFE_ID: RegExp = /^[a-z\d-]{1,64}$/;

/** The last moment that a `Date` can hold. */
export const END_OF_TIME = 8.64e15;

export const safeId = (): v.GenericSchema<string> => v.pipe(v.string(), v.regex(SAFE_ID));

/** A time in milliseconds since 1970. */
export const moment = (): v.GenericSchema<number> => wholeNumber(0, END_OF_TIME);

/** A whole number from `least` to `most`. */
export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  const fits = (value: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
  // JSON can spell -0, which is 0.
  const unsigned = v.transform((value: number) => value + 0);
  return v.pipe(v.custom<number>(fits), unsigned);
}

/** Text that can be normalised quickly, and is then put in the form that `convert` gives. */
export function text(convert: (raw: string) => string = tidy): v.GenericSchema<string> {
  const limit = LIMITS.letterMarks;
  const checked = (raw: string): string =>
    findMarkPile(raw) < 0
      ? convert(raw)
      : refuse("data.mark-pile", { limit }, `It has ${PAST_MARK_LIMIT}.`);
  return v.pipe(v.string(), v.transform(checked));
}

/** A title or a clue, within the limit. */
export function caption(name: "title" | "clue"): v.GenericSchema<string> {
  return text((raw) => {
    const tidied = tidy(raw);
    requireSound(checkCaption(name, tidied));
    return tidied;
  });
}

/** An answer as it is written, if it has such a form. Its spaces are single, as in a game file. */
export function writtenForm(): v.OptionalSchema<v.GenericSchema<string>, undefined> {
  return v.optional(text((raw) => tidy(raw).replace(/\s+/g, " ")));
}

/** The number of letters in each word of a phrase. */
export function wordLengths(): v.GenericSchema<number[]> {
  return v.array(wholeNumber(1, LIMITS.answerLetters));
}

/** Throws a fault that a check has found, in a form that is safe to show. */
export function requireSound(fault: Message | null | undefined): void {
  if (fault) throw new InputError({ ...fault, message: printable(fault.message) });
}

/** A stored puzzle with its rows split into tiles, in the first way that leaves no error in it. */
export function soundReading<Stored extends { grid: string[] }>(
  stored: Stored,
  check: (puzzle: NoInfer<Omit<Stored, "grid">> & { grid: Grid }) => Fault[],
): Omit<Stored, "grid"> & { grid: Grid } {
  let first: Fault | undefined;
  for (const read of letterReadings(stored.grid.join(" "))) {
    const puzzle = { ...stored, grid: stored.grid.map((row) => read(row)) };
    const error = check(puzzle).find(({ severity }) => severity === "error");
    if (!error) return puzzle;
    first ??= error;
  }
  throw new InputError({ ...messageOf(first), message: printable(first!.message) });
}

/** Builds a value when it is first wanted, so that importing a module does no work. */
export function once<T>(build: () => T): () => T {
  let built: T | undefined;
  return () => {
    built ??= build();
    return built;
  };
}

/** What `read` gives, or the `InputError` that it throws. Any other error is a fault, and goes on. */
export function attempt<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** What `read` gives; `null` if it refuses its input. */
export function unlessRefused<T>(read: () => T): T | null {
  const result = attempt(read);
  return result instanceof InputError ? null : result;
}

/** Parses JSON text, or throws an `InputError`. */
export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    refuse("data.not-json", {}, "It is not complete JSON.");
  }
}

/** Checks data against a schema, or throws an `InputError` that names the field at fault. */
export function validate<T>(shape: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(shape, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = printable(v.getDotPath(issue)?.slice(0, 100) ?? "");
  if (!field) refuse("data.not-ours", {}, "It is not something that WordTangle wrote.");
  if (issue.expected === "never") {
    const english = `It has a field, ${field}, that this version does not know; update WordTangle to open it.`;
    refuse("data.unknown-field", { field }, english);
  }
  if (issue.input === undefined) {
    refuse("data.missing-field", { field }, `The field ${field} is missing.`);
  }
  refuseField(field);
}

/** Throws an `InputError` for a field whose value is wrong. */
export function refuseField(field: string): never {
  refuse("data.wrong-field", { field }, `The field ${field} holds a value that it cannot have.`);
}
