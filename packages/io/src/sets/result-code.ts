import {
  type Message,
  message,
  refuse,
  requireArgument,
  type SetRun,
  type WordOutcome,
} from "@wordtangle/core";
import { linkTo, unwrapLink } from "../share/code-text.ts";
import type { PracticeResult } from "./practice-result.ts";
import { RESULT_VERSION, readResult, writeResult } from "./result-bytes.ts";
import { requireRun } from "./run-document.ts";
import { SET_ID_LENGTH } from "./set-document.ts";

/** What a pupil handed in. */
export interface HandedIn {
  /** The bare code, which is all that need be kept. */
  readonly code: string;
  /** The line of the text that it was first found on, from 1. */
  readonly line: number;
  readonly setId: string;
  readonly name: string;
  readonly startedAt: number;
  /** Whether every game had ended. */
  readonly finished: boolean;
  /** In the order of `setWords`. */
  readonly outcomes: readonly WordOutcome[];
}

/** A code that cannot be counted. `text` is the code, or how it begins; `line` counts from 1. */
export type ResultProblem = Message<"result.damaged" | "result.newer" | "result.foreign"> & {
  readonly line: number;
  readonly text: string;
};

/** The result codes in a text, each given once, in the order that they were found. */
export interface FoundResults {
  readonly results: HandedIn[];
  readonly problems: ResultProblem[];
  /** Present when the text has results of Practice, which belong to no set. */
  readonly practice?: (PracticeResult & Pick<HandedIn, "line">)[];
}

/** The most characters, and the most codes, in a text that is searched for results. */
export const RESULT_LIMITS = { characters: 20_000_000, codes: 20_000 } as const;

/** Room for the longest code after mail has wrapped, quoted and escaped it. */
const WINDOW = 1_500;
// Mail may break a line, and markdown may put a backslash, even within the prefix.
const START = /r(?:=?[\r\n][\s>]{0,20})?(\d{1,2})(?:=?[\r\n][\s>]{0,20})?(?:\\?-|%2D)/gi;
// Unlike words with hyphens, a code has a capital or a digit early on.
const LOOKS_LIKE_A_CODE = /^[rR]\d+-(?=[\w-]{0,12}[A-Z\d])[\w-]{8,}/;
/** The time that follows a set's id begins with an A until the year 2109. */
const LOOKS_LIKE_A_WRAPPED_CODE = /^r[12]-[a-z\d]{8}A[\w-]{0,20}/;
/** What mail may put between two characters of a code. */
const GAP = String.raw`(?:[\s>=\\\u00ad\u200b]|%(?:25){0,3}[\da-fA-F]{2}){0,40}`;
/** A set's id and that A. It tells a code from "chapter1-b" before the work of unwrapping. */
const ID_FOLLOWS = /* @__PURE__ */ new RegExp(`^(?:${GAP}[a-z\\d]){${SET_ID_LENGTH}}${GAP}A`);

/**
 * A short code of a pupil's name, each word's outcome so far, and what was written for the wrong
 * words of a test. It proves nothing: see the docs.
 */
export function encodeResultCode(run: SetRun): string {
  requireRun(run);
  return writeResult(run);
}

/** A link that hands a result to the web app hosted at `baseUrl`. */
export function resultLink(run: SetRun, baseUrl: string): string {
  return linkTo(baseUrl, "#/r/") + encodeResultCode(run);
}

/** Finds the result codes and links of any set, in any text. Throws an `InputError` past a limit. */
export function findResults(text: string): FoundResults {
  requireArgument(typeof text === "string", "text", "a string");
  if (text.length > RESULT_LIMITS.characters) refuseTooMuch();
  const results = new Map<string, HandedIn>();
  const practice = new Map<string, PracticeResult & { line: number }>();
  const problems = new Map<string, ResultProblem>();
  let [line, countedTo, tried] = [1, 0, 0];
  for (const { index, 0: prefix, 1: version } of text.matchAll(START)) {
    const window = text.slice(index, index + WINDOW);
    const mayBeCode =
      ID_FOLLOWS.test(window.slice(prefix.length)) ||
      (startsWord(text, index) && LOOKS_LIKE_A_CODE.test(window));
    if (!mayBeCode) continue;
    if (++tried > RESULT_LIMITS.codes) refuseTooMuch();
    line += text.slice(countedTo, index).match(/\r\n?|\n/g)?.length ?? 0;
    countedTo = index;
    const whole = readResult(window);
    // A phone may capitalise the first letter of a message.
    const unwrapped = whole ? window : `r${unwrapLink(window).slice(1)}`;
    const result = whole ?? readResult(unwrapped);
    if (result && result !== "newer" && "listId" in result) {
      if (!practice.has(result.code)) practice.set(result.code, { ...result, line });
      continue;
    }
    if (result && result !== "newer") {
      const { misspellings: _, ...handedIn } = result;
      if (!results.has(result.code)) results.set(result.code, { ...handedIn, line });
      continue;
    }
    if (!startsWord(text, index)) continue;
    const [begun] =
      LOOKS_LIKE_A_CODE.exec(window) ?? LOOKS_LIKE_A_WRAPPED_CODE.exec(unwrapped) ?? [];
    if (begun && !problems.has(begun)) {
      const isNewer = result === "newer" || Number(version) > RESULT_VERSION;
      const fault = isNewer ? newer(Number(version)) : damaged();
      problems.set(begun, { ...fault, line, text: begun.slice(0, 60) });
    }
  }
  return {
    results: [...results.values()],
    problems: [...problems.values()],
    ...(practice.size > 0 && { practice: [...practice.values()] }),
  };
}

/** Whether this is not the middle of a word, such as "chapter1-", or of some other code. */
function startsWord(text: string, index: number): boolean {
  return /(^|[^\w-]|%(25)*2F)$/i.test(text.slice(Math.max(0, index - 10), index));
}

function newer(version: number): Message<"result.newer"> {
  const english = `A result code has version ${version}; update WordTangle to read it.`;
  return message("result.newer", { version }, english);
}

function damaged(): Message<"result.damaged"> {
  return message("result.damaged", {}, "A result code is damaged or cut short. Ask for it again.");
}

function refuseTooMuch(): never {
  const { characters, codes } = RESULT_LIMITS;
  const english = `Results are read from at most ${characters / 1e6} million characters, with at most ${codes} codes.`;
  refuse("result.too-much-text", { characters, codes }, english);
}
