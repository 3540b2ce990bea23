// The two layouts of a result code. Each begins with nine bytes that give its length.
//   r1: time (6), marks
//   r2: time (6), kind (1), length of the rest (2), and for a test: marks, misspellings
//       or for Practice, what practice-result.ts describes
//   marks: words (2), length of the name + 128 if finished (1), outcomes (2 bits each), name

import { pupilName, type SetRun, WORD_OUTCOMES, type WordOutcome } from "@wordtangle/core";
import { strFromU8, strToU8 } from "fflate";
import { unlessRefused } from "../formats/fields.ts";
import { CHECKSUM_LENGTH, fromBase64, isSealed, sealed, toBase64 } from "../share/code-text.ts";
import { packMisspellings } from "./misspellings.ts";
import { type PracticeResult, practiceBytes, practiceIn } from "./practice-result.ts";
import { SET_ID_LENGTH, setId } from "./set-document.ts";

/** All that a result code holds. */
export interface CodedResult {
  readonly code: string;
  readonly setId: string;
  readonly name: string;
  readonly startedAt: number;
  readonly finished: boolean;
  readonly outcomes: readonly WordOutcome[];
  /** Only the set can unpack these. An `r1` has none. */
  readonly misspellings: Uint8Array;
}

/** The newest version of a result code that is read. */
export const RESULT_VERSION = 2;

const ID_AT = "r1-".length;
const BYTES_AT = ID_AT + SET_ID_LENGTH;
const TIME_BYTES = 6;
const HEAD = { bytes: 9, characters: 12, kind: 6, length: 7 };
const MARKS = { bytes: 3, name: 2, finished: 0x80 };
/** The kinds of `r2`. A code of any other is reported as coming from a newer release. */
const TEST = 1;
const PRACTICE = 2;

const idIn = (code: string): string => code.slice(ID_AT, BYTES_AT);

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function codeOf(version: number, id: string, at: number, rest: readonly number[]): string {
  const time = new Uint8Array(TIME_BYTES);
  viewOf(time).setUint16(0, at / 2 ** 32);
  viewOf(time).setUint32(2, at % 2 ** 32);
  return sealed(`r${version}-${id}${toBase64(Uint8Array.of(...time, ...rest))}`);
}

function ofKind(kind: number, body: readonly number[]): number[] {
  return [kind, body.length >> 8, body.length & 255, ...body];
}

/** A run's code, in the oldest version that holds it. */
export function writeResult(run: SetRun): string {
  const [outcomes, wrote, id] = [run.outcomes(), run.misspellings(), setId(run.set)];
  const marks = marksBytes(run, outcomes);
  if (!wrote.some(Boolean)) return codeOf(1, id, run.startedAt, marks);
  const body = [...marks, ...packMisspellings(run.set, outcomes, wrote)];
  return codeOf(2, id, run.startedAt, ofKind(TEST, body));
}

/** The code of a result of Practice. Throws an `InputError` if the name is empty or too long. */
export function writePracticeResult(result: Omit<PracticeResult, "code">): string {
  return codeOf(2, result.listId, result.at, ofKind(PRACTICE, practiceBytes(result)));
}

function marksBytes(run: SetRun, outcomes: readonly WordOutcome[]): number[] {
  const [words, name] = [outcomes.length, strToU8(run.name)];
  const packed = new Uint8Array(Math.ceil(words / 4));
  for (const [at, outcome] of outcomes.entries()) {
    packed[at >> 2]! |= WORD_OUTCOMES.indexOf(outcome) << (2 * (at % 4));
  }
  const named = name.length + (run.current ? 0 : MARKS.finished);
  return [words >> 8, words & 255, named, ...packed, ...name];
}

/** Where the name begins and ends in the bytes of some marks. */
function nameIn(marks: Uint8Array): [from: number, to: number] {
  const from = MARKS.bytes + Math.ceil(viewOf(marks).getUint16(0) / 4);
  return [from, from + (marks[MARKS.name]! % MARKS.finished)];
}

/** The result that text begins with, whatever follows it. `newer` is a whole code of an unknown kind. */
export function readResult(text: string): CodedResult | PracticeResult | "newer" | null {
  if (!/^r[12]-[a-z\d]{8}[\w-]{12}/.test(text)) return null;
  const isFirst = text.startsWith("r1");
  const head = fromBase64(text.slice(BYTES_AT, BYTES_AT + HEAD.characters));
  const size = isFirst
    ? TIME_BYTES + nameIn(head.subarray(TIME_BYTES))[1]
    : HEAD.bytes + viewOf(head).getUint16(HEAD.length);
  const end = BYTES_AT + Math.ceil((size * 4) / 3);
  const code = text.slice(0, end + CHECKSUM_LENGTH);
  if (code.length < end + CHECKSUM_LENGTH || !isSealed(code)) return null;
  const kind = isFirst ? TEST : head[HEAD.kind];
  if (kind !== TEST && kind !== PRACTICE) return "newer";
  const time = viewOf(head).getUint16(0) * 2 ** 32 + viewOf(head).getUint32(2);
  return unlessRefused(() => {
    const rest = fromBase64(code.slice(BYTES_AT, end)).subarray(isFirst ? TIME_BYTES : HEAD.bytes);
    if (kind === TEST) return testIn(rest, code, time);
    const body = practiceIn(rest);
    return body && { code, listId: idIn(code), at: time, ...body };
  });
}

/** `null` if the bytes are too few. Throws an `InputError` for a name that cannot be one. */
function testIn(marks: Uint8Array, code: string, startedAt: number): CodedResult | null {
  if (marks.length < MARKS.bytes) return null;
  const [from, to] = nameIn(marks);
  if (to > marks.length) return null;
  return {
    code,
    setId: idIn(code),
    name: pupilName(strFromU8(marks.subarray(from, to))),
    startedAt,
    finished: marks[MARKS.name]! >= MARKS.finished,
    outcomes: Array.from(
      { length: viewOf(marks).getUint16(0) },
      (_, at) => WORD_OUTCOMES[(marks[MARKS.bytes + (at >> 2)]! >> (2 * (at % 4))) & 3]!,
    ),
    misspellings: marks.subarray(to),
  };
}
