// What practice stores and exports: a list in practice, and a piece of its log.
import {
  isDate,
  LIMITS,
  PRACTICE_LIMITS,
  type PracticeEntry,
  type PracticeList,
  pupilName,
  refuse,
  requireArgument,
} from "@wordtangle/core";
import { checkPracticeList, inLogOrder, PRACTICE_EVENTS } from "@wordtangle/core/internal";
import * as v from "valibot";
import {
  once,
  parseJson,
  refuseField,
  requireSound,
  text,
  validate,
  wholeNumber,
} from "../../formats/fields.ts";

export const PRACTICE_FORMAT = "wordtangle-practice";
const LOG_FORMAT = "wordtangle-practice-log";
const VERSION = 1;
/** The end of the year 9000, which leaves room for any due day to have four digits. */
const LAST_TIME = 221_876_928_000_000;

/** A list with the id that it is known again by, and the time of this version. */
export interface VersionedList extends PracticeList {
  /** Fourteen letters and digits, which stay the same when the list is corrected. */
  readonly id: string;
  /** When it was last changed, in milliseconds. An older version never replaces a newer one. */
  readonly revised?: number;
}

export function requireList(list: VersionedList): void {
  requireArgument(list?.id && list.words, "list", "practiceList(words)");
}

/** One learner's list. */
export interface PracticeDocument {
  readonly list: VersionedList;
  /** Empty for somebody who gave no name. */
  readonly learner: string;
}

const shapes = /* @__PURE__ */ once(() => {
  const time = wholeNumber(0, LAST_TIME);
  const line = text();
  const key = v.pipe(v.string(), v.minLength(1), v.maxLength(20 * LIMITS.writtenCharacters));
  const day = v.custom<string>((value) => isDay(value));
  const head = { format: v.string(), version: v.number() };
  const log = v.array(v.tupleWithRest([day, time, v.picklist(PRACTICE_EVENTS), key], key));
  return {
    head: v.object({ format: v.string(), version: wholeNumber(1, Number.MAX_SAFE_INTEGER) }),
    piece: v.strictObject({ ...head, log }),
    practice: v.strictObject({
      ...head,
      id: v.pipe(v.string(), v.regex(/^[a-z\d]{14}$/)),
      revised: time,
      learner: v.optional(line),
      title: line,
      language: v.optional(v.string()),
      clueLanguage: v.optional(v.string()),
      accents: v.optional(v.literal("lenient")),
      reverse: v.optional(v.literal(true)),
      words: v.pipe(
        v.custom<unknown[]>((words) => Object(words).length <= PRACTICE_LIMITS.words),
        v.array(v.strictTuple([line, line, v.optional(key)])),
      ),
      log: v.optional(log),
    }),
  };
});

const isDay = (day: unknown): boolean => typeof day === "string" && day < "9001" && isDate(day);

type Row = [day: string, time: number, event: PracticeEntry["event"], ...words: string[]];

/** Entries that differ only in their word share a row. */
function rowsOf(entries: readonly PracticeEntry[]): Row[] {
  const rows: Row[] = [];
  for (const { day, time, event, word } of inLogOrder(entries)) {
    const last = rows.at(-1);
    if (last?.[0] === day && last[1] === time && last[2] === event) last.push(word);
    else rows.push([day, time, event, word]);
  }
  return rows;
}

function entriesIn(rows: readonly Row[]): PracticeEntry[] {
  return rows.flatMap(([day, time, event, ...words]) =>
    words.map((word) => ({ word, day, time, event })),
  );
}

function opened(json: string, expected: string): unknown {
  const data = parseJson(json);
  const { format, version } = validate(shapes().head, data);
  if (format !== expected)
    refuse("data.not-ours", {}, "It is not something that WordTangle wrote.");
  if (version === VERSION) return data;
  refuse("set.newer", { version }, `It has version ${version}; update WordTangle to open it.`);
}

export function writePiece(entries: readonly PracticeEntry[]): string {
  return JSON.stringify({ format: LOG_FORMAT, version: VERSION, log: rowsOf(entries) });
}

/** Throws an `InputError` if the piece is damaged, or from a newer release. */
export function readPiece(json: string): PracticeEntry[] {
  return entriesIn(validate(shapes().piece, opened(json, LOG_FORMAT)).log);
}

/** A learner's list as one line of JSON. In an export it also holds the whole log. */
export function writePractice(
  { list, learner }: PracticeDocument,
  log?: readonly PracticeEntry[],
): string {
  const { id, revised = 0, title, language, clueLanguage, accents, reverse } = list;
  return JSON.stringify({
    format: PRACTICE_FORMAT,
    version: VERSION,
    id,
    revised,
    learner: learner || undefined,
    title,
    language,
    clueLanguage,
    accents: accents === "lenient" ? accents : undefined,
    reverse: reverse || undefined,
    words: list.words.map(({ text, clue, key }) => [text, clue, ...(key === text ? [] : [key])]),
    log: log && rowsOf(log),
  });
}

/** Throws an `InputError` if the list is damaged, or from a newer release. */
export function readPractice(json: string): PracticeDocument & { log: PracticeEntry[] } {
  const stored = validate(shapes().practice, opened(json, PRACTICE_FORMAT));
  const { format: _format, version: _version, learner, log = [], ...head } = stored;
  const words = stored.words.map(([text, clue, key = text]) => ({ key, text, clue }));
  const list = { ...head, words };
  requireSound(checkPracticeList(list));
  if (new Set(words.map(({ key }) => key)).size < words.length) refuseField("words");
  return { list, learner: learner ? pupilName(learner) : "", log: entriesIn(log) };
}
