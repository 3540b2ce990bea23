import { type GameSet, setWords } from "@wordtangle/core";
import type { HandedOut } from "../library/index.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { groupBy } from "../text/group-by.ts";
import { setInCode } from "./handed-out-sets.ts";

/** One piece of work: a set, and those that differ from it only in clues, grids or settings. */
export interface Assignment {
  readonly id: string;
  /** The latest first. */
  readonly sets: readonly GameSet[];
  /** Where the library keeps each of them, with its results. */
  readonly handedOut: readonly HandedOut[];
}

const IDS = /* @__PURE__ */ new WeakMap<GameSet, string>();

/** Each word of a set as its game and its answer, which a correction does not change. */
export function wordKeys(set: GameSet): string[] {
  return setWords(set).map(({ game, answer }) => `${set.games[game]!.kind} ${answer}`);
}

/** Equal for sets of one title that ask for the same answers, in the same games. Classes store it. */
export function assignmentId(set: GameSet): string {
  if (!IDS.has(set)) IDS.set(set, fingerprint(JSON.stringify([set.title, wordKeys(set).sort()])));
  return IDS.get(set)!;
}

/** Groups sets, in the order given. One that this release cannot read stands alone, with no `sets`. */
export function assignmentsOf(all: readonly HandedOut[]): Assignment[] {
  const byId = groupBy(all, ({ code }) => {
    const set = setInCode(code);
    return set ? assignmentId(set) : fingerprint(code);
  });
  return Array.from(byId, ([id, handedOut]) => {
    return { id, sets: handedOut.flatMap(({ code }) => setInCode(code) ?? []), handedOut };
  });
}

/** The assignment that one of some sets belongs to. */
export function assignmentOf(one: HandedOut, all: readonly HandedOut[]): Assignment {
  return assignmentsOf(all).find(({ handedOut }) => handedOut.includes(one))!;
}

/** Every result code of an assignment, each once. */
export function codesOf({ handedOut }: Pick<Assignment, "handedOut">): string[] {
  return [...new Set(handedOut.flatMap(({ results }) => results))];
}
