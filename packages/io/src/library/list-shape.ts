import {
  checkLanguage,
  checkSketch,
  DIFFICULTIES,
  LIMITS,
  type Message,
  type Sketch,
  UNLIMITED,
} from "@wordtangle/core";
import * as v from "valibot";
import { once, safeId, wholeNumber } from "../formats/fields.ts";
import { loadPuzzle } from "../stored-puzzle.ts";
import { printable } from "../text/printable.ts";
import { LAYOUT_KINDS, type SavedList, type StoredList } from "./saved-list.ts";

/** Text of any length, since a list must keep what its author has yet to put right. */
export const line = (): v.GenericSchema<string> => v.pipe(v.string(), v.transform(printable));

function readingShape(row: v.GenericSchema<unknown, SavedList["rows"][number]>) {
  const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
  const column = v.optional(v.union([v.string(), count]));
  const [text, flag] = [v.optional(v.string()), v.optional(v.boolean())];
  const choices = v.strictObject({
    separator: text,
    entrySeparator: text,
    encoding: text,
    sheet: text,
    header: flag,
    titleLine: flag,
    alternateLines: flag,
    headings: flag,
    answerColumn: column,
    clueColumn: column,
    groupColumn: column,
    partOfSpeechColumn: column,
  });
  const unread = { line: count, sheet: v.optional(line()), text: line() };
  return v.strictObject({
    choices,
    guesses: choices,
    title: v.optional(line()),
    columns: v.array(v.strictObject({ number: count, name: v.nullable(line()), sample: line() })),
    answerColumn: v.nullable(count),
    clueColumn: v.nullable(count),
    encodings: v.array(v.strictObject({ encoding: line(), sample: line() })),
    sheets: v.array(v.string()),
    language: language(),
    notes: v.array(worded()),
    warnings: v.array(worded()),
    skipped: v.array(v.strictObject({ ...unread, answer: line(), clue: line(), detail: worded() })),
    removed: v.array(v.string()),
    aside: v.array(row),
  });
}

function sketchShape(): v.GenericSchema<unknown, Sketch> {
  const cell = { column: v.number(), row: v.number() };
  const pin = v.strictObject({ letters: v.array(v.string()), path: v.array(v.strictObject(cell)) });
  const tile = v.strictObject({ ...cell, letter: v.string() });
  return v.pipe(
    v.strictObject({
      width: v.number(),
      height: v.number(),
      pins: v.array(pin),
      tiles: v.array(tile),
    }),
    v.check((sketch) => checkSketch(sketch)),
  );
}

function language(): v.GenericSchema<string | undefined> {
  const isTag = (tag: string): boolean => !checkLanguage(tag);
  return v.optional(v.pipe(v.string(), v.check(isTag)));
}

/** A later release may store a code that this one lacks, which is then shown by its English. */
function worded(): v.GenericSchema<unknown, Message> {
  const values = v.custom<object>((value) => typeof value === "object" && value !== null);
  return v.pipe(
    v.strictObject({ code: v.pipe(v.string(), v.regex(/^[a-z\d.-]+$/)), values, message: line() }),
    v.transform((stored) => stored as Message),
  );
}

/** Every field of a stored list. Its puzzles are checked as those of a link are. */
export const listShape: () => v.GenericSchema<unknown, StoredList> = /* @__PURE__ */ once(() => {
  const id = wholeNumber(1, Number.MAX_SAFE_INTEGER);
  const side = wholeNumber(1, LIMITS.gridSide);
  const optionalLine = v.optional(line());
  const row = v.strictObject({
    id,
    text: line(),
    clue: line(),
    suggestion: optionalLine,
    link: optionalLine,
    group: optionalLine,
    partOfSpeech: v.optional(v.picklist(["noun", "verb", "adjective", "adverb", "other"])),
    place: v.optional(v.string()),
    edited: v.optional(v.array(v.picklist(["text", "clue", "link", "group"]))),
    columns: v.optional(v.strictObject({ text: id, clue: v.nullable(id) })),
    after: v.optional(v.string()),
  });
  const puzzle = v.pipe(v.unknown(), v.transform(loadPuzzle));
  const drawing = v.strictObject({ puzzle, sketch: sketchShape(), madeWith: v.string() });
  const game = v.strictObject({
    puzzle,
    rowIds: v.array(id),
    sketch: v.optional(sketchShape()),
    group: optionalLine,
  });
  return v.strictObject({
    title: line(),
    pasted: v.string(),
    source: v.nullable(v.strictObject({ name: line(), key: safeId() })),
    reading: v.nullable(readingShape(row)),
    rows: v.pipe(
      v.array(row),
      v.check((rows) => new Set(rows.map((each) => each.id)).size === rows.length),
    ),
    layout: v.strictObject({
      kind: v.picklist(LAYOUT_KINDS),
      seed: v.string(),
      difficulty: v.picklist(DIFFICULTIES),
      perGame: wholeNumber(1, LIMITS.generatedWords),
      size: v.nullable(v.strictObject({ width: side, height: side })),
      effort: v.picklist(["normal", "high"]),
      foldAccents: v.boolean(),
      dropArticles: v.boolean(),
      byGroup: v.boolean(),
      plain: v.optional(v.boolean()),
      threads: v.array(v.strictObject({ group: line(), word: line() })),
      language: language(),
    }),
    settings: v.strictObject({
      undos: wholeNumber(UNLIMITED, LIMITS.undos),
      hints: v.boolean(),
      wordBank: v.boolean(),
      lowerCase: v.boolean(),
      skipping: v.boolean(),
      lantern: v.optional(v.boolean()),
      locale: language(),
      young: v.optional(v.boolean()),
    }),
    keepsGrid: v.boolean(),
    made: v.nullable(
      v.strictObject({
        games: v.array(game),
        refused: v.record(v.pipe(v.string(), v.regex(/^\d+$/)), worded()),
      }),
    ),
    drawings: v.optional(v.array(drawing)),
    stale: v.boolean(),
  });
});
