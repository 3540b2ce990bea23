import { countMarks, type Marks } from "@wordtangle/core";
import type { SavedClass } from "../library/class-facts.ts";
import type { HandedOut, Library } from "../library/index.ts";
import { pause } from "../progress/pause.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { type Assignment, assignmentsOf, codesOf } from "./assignments.ts";
import { setInCode } from "./handed-out-sets.ts";
import { fillMarkbook, type Markbook } from "./markbook.ts";
import { nameKey } from "./names.ts";
import { attemptId, ownersFor } from "./owners.ts";

/** A name for the teacher to settle. */
export interface Doubt {
  readonly name: string;
  /** Given where several pupils have the name, so that only this attempt can be settled. */
  readonly attempt?: string;
  /** The pupils of this class who have it. */
  readonly pupils: readonly string[];
  /** The first assignment that it came with, and how it did there. */
  readonly column: number;
  readonly marks: Marks;
}

/** A saved class's markbook. */
export interface ClassBook extends Omit<Markbook, "unmatched"> {
  readonly saved: SavedClass;
  /** For each column, its sets and the results of every class that had them. */
  readonly work: readonly Assignment[];
  /** For each column, the codes that are this class's, each with its pupil. */
  readonly codes: readonly ReadonlyMap<string, string>[];
  readonly doubts: readonly Doubt[];
  /** What has been handed out, but not to this class, the latest first. */
  readonly others: readonly Assignment[];
}

/** Sets that are decoded between two pauses, in which a page can draw. */
const SLICE = 20;

/** The assignments among some sets that this release can read. */
export async function readAssignments(sets: readonly HandedOut[]): Promise<Assignment[]> {
  for (const [at, { code }] of sets.entries()) {
    if (at % SLICE === SLICE - 1) await pause();
    // It remembers the set for `assignmentsOf`, which cannot pause.
    setInCode(code);
  }
  return assignmentsOf(sets).filter((each) => each.sets.length > 0);
}

/** Reads a class's markbook from the library; `null` if there is no such class. */
export async function readClassBook(library: Library, id: string): Promise<ClassBook | null> {
  const [classes, sets] = await Promise.all([library.classes.all(), library.allSets()]);
  const saved = classes.find((each) => each.id === id);
  if (!saved) return null;
  const all = await readAssignments(sets);
  const assigned = new Set(saved.assigned.map((each) => each.id));
  const work = [...assigned].flatMap((id) => all.find((each) => each.id === id) ?? []);
  const ownersOf = ownersFor(saved, classes);
  const owners = work.map((each) => ownersOf(each.id));
  const codes = work.map(() => new Map<string, string>());
  const doubts = new Map<string, Doubt>();
  const book = await fillMarkbook(
    saved.pupils,
    work.map((each) => ({ sets: each.sets, codes: codesOf(each) })),
    (result, column) => {
      const owner = owners[column]!(result);
      if (owner.is === "ours") codes[column]!.set(result.code, owner.pupil);
      if (owner.is !== "in-doubt") return owner.is === "ours" ? owner.pupil : undefined;
      const { name, outcomes } = result;
      const attempt = owner.pupils.length > 0 ? attemptId(result) : undefined;
      const doubt = { name, attempt, pupils: owner.pupils, column, marks: countMarks(outcomes) };
      const key = attempt ?? nameKey(name);
      if (!doubts.has(key)) doubts.set(key, doubt);
      return undefined;
    },
  );
  const others = all.filter((each) => !work.includes(each));
  return { ...book, saved, work, codes, doubts: [...doubts.values()], others };
}

/** The pupils who have not handed in the assignment of a column. */
export function missingFrom({ pupils }: Pick<Markbook, "pupils">, column: number): string[] {
  return pupils.filter(({ sets }) => !sets[column]).map(({ name }) => name);
}

/** The assignment of a column, with only this class's results. */
export function ownWork({ work, codes }: ClassBook, column: number): Assignment {
  const own = codes[column]!;
  const handedOut = work[column]!.handedOut.map((each) => ({
    ...each,
    results: each.results.filter((code) => own.has(code)),
  }));
  return { ...work[column]!, handedOut };
}

/** Stands for a pupil in an address, which should not hold a name. */
export function pupilToken(name: string): string {
  return fingerprint(name);
}
