import { type GameSet, refuse } from "@wordtangle/core";
import { countedAttempt, settledOutcomes } from "@wordtangle/core/internal";
import { type Misspellings, misspellingsReader } from "../sets/misspellings.ts";
import type { CodedResult } from "../sets/result-bytes.ts";
import { wordsReached } from "../sets/run-copies.ts";
import { setId } from "../sets/set-document.ts";
import { assignmentId, wordKeys } from "./assignments.ts";

/** A result as the pupil saw it, in the order of its assignment's latest set. */
export interface Attempt extends Omit<CodedResult, "misspellings"> {
  readonly wrote: Misspellings;
}

/**
 * Reads results of any of an assignment's sets, the latest first. It gives `null` for one of
 * another set. Throws an `InputError` if the sets are not of one assignment.
 */
export function attemptReader(sets: readonly GameSet[]): (result: CodedResult) => Attempt | null {
  const latest = sets[0]!;
  if (sets.some((set) => assignmentId(set) !== assignmentId(latest))) {
    const english = "Sets can share a table only if they have the same title, games and answers.";
    refuse("result.unlike-sets", {}, english);
  }
  const readers = new Map(sets.map((set) => [setId(set), readerOf(set, latest)]));
  return (result) => readers.get(result.setId)?.(result) ?? null;
}

function readerOf(set: GameSet, latest: GameSet): (result: CodedResult) => Attempt | null {
  const places = placesIn(set, latest);
  const readMisspellings = misspellingsReader(set);
  return ({ misspellings, ...result }) => {
    if (result.outcomes.length !== places.length) return null;
    const outcomes = settledOutcomes(set, result);
    const wrote = misspellings.length > 0 ? readMisspellings(result.outcomes, misspellings) : [];
    if (set === latest) return { ...result, outcomes, wrote };
    return {
      ...result,
      outcomes: places.map((at) => outcomes[at]!),
      wrote: places.map((at) => wrote[at]),
    };
  };
}

/** Where each word of `latest` stands in `set`, whose grids may have been laid in another order. */
function placesIn(set: GameSet, latest: GameSet): number[] {
  const own: (string | null)[] = wordKeys(set);
  if (set === latest) return [...own.keys()];
  return wordKeys(latest).map((key) => {
    const at = own.indexOf(key);
    own[at] = null;
    return at;
  });
}

/** Of one pupil's results, the attempt that counts, and the others in the order they were begun. */
export function countedOf(results: readonly Attempt[]): { counted: Attempt; others: Attempt[] } {
  if (results.length === 1) return { counted: results[0]!, others: [] };
  // An attempt's later code takes the place of one that was handed in on the way.
  const attempts = new Map<number, Attempt>();
  for (const each of [...results].sort(byPrecedence)) {
    if (!attempts.has(each.startedAt)) attempts.set(each.startedAt, each);
  }
  const begun = [...attempts.values()].sort((a, b) => a.startedAt - b.startedAt);
  const counted = countedAttempt(begun);
  return { counted, others: begun.filter((each) => each !== counted) };
}

/** The code itself comes last, so that the order of pasting never matters. */
function byPrecedence(a: Attempt, b: Attempt): number {
  return (
    wordsReached(b.outcomes) - wordsReached(a.outcomes) ||
    +b.finished - +a.finished ||
    (a.code < b.code ? -1 : 1)
  );
}
