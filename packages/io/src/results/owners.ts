// A result names its set and its pupil, but no class. Whose it is follows from the registers of
// the classes that were set it, and from what the teacher has settled.
import { once } from "../formats/fields.ts";
import type { SavedClass, SettledName } from "../library/class-facts.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { nameKey, nameMatcher, type Register } from "./names.ts";

/** As much of a result as tells one attempt at a set from another. */
export interface AttemptKey {
  readonly setId: string;
  readonly name: string;
  readonly startedAt: number;
}

/** What one class makes of a result. */
type Owner =
  | { readonly is: "ours"; readonly pupil: string }
  | { readonly is: "theirs" }
  /** `pupils` are those of this class that it may be. With none, no class knows the name. */
  | { readonly is: "in-doubt"; readonly pupils: readonly string[] };

/** Later codes of the same attempt share this. */
export function attemptId({ setId, name, startedAt }: AttemptKey): string {
  return fingerprint(`${setId} ${startedAt} ${nameKey(name)}`);
}

/** A class's register, with the names that were settled for good. */
export function registerOf({ pupils, settled }: SavedClass): Register {
  return { pupils, aliases: settled.filter(({ attempt }) => !attempt) };
}

/** Gives the pupil that one class has `claimed` a result for, and the `pupils` that its name fits. */
function matcherOf(saved: SavedClass) {
  const match = nameMatcher(registerOf(saved));
  const pupils = new Set(saved.pupils);
  const stands = ({ attempt, pupil }: SettledName) => attempt && (!pupil || pupils.has(pupil));
  const claims = new Map(
    saved.settled.filter(stands).map(({ attempt, pupil }) => [attempt, pupil]),
  );
  return (result: AttemptKey): { claimed?: string; pupils: readonly string[] | null } => {
    const claimed = claims.size > 0 ? claims.get(attemptId(result)) : undefined;
    return claimed === null ? { pupils: null } : { claimed, pupils: match(result.name) };
  };
}

/** Says, for each assignment's id, what a class makes of its results. */
export function ownersFor(
  saved: SavedClass,
  all: readonly SavedClass[],
): (assignment: string) => (result: AttemptKey) => Owner {
  const match = matcherOf(saved);
  const matchers = new Map(all.map((each) => [each, once(() => matcherOf(each))]));
  return (assignment) => {
    const rivals = rivalsOf(saved, all, assignment).map((other) => matchers.get(other)!());
    return (result) => {
      const { claimed, pupils } = match(result);
      if (claimed) return { is: "ours", pupil: claimed };
      const others = rivals.map((rival) => rival(result));
      if (!pupils || others.some((other) => other.claimed)) return { is: "theirs" };
      const isWanted = others.some((other) => other.pupils?.length);
      if (isWanted && pupils.length === 0) return { is: "theirs" };
      return pupils.length === 1 && !isWanted
        ? { is: "ours", pupil: pupils[0]! }
        : { is: "in-doubt", pupils };
    };
  };
}

/** The other classes that were set an assignment. */
export function rivalsOf(
  saved: SavedClass,
  all: readonly SavedClass[],
  assignment: string,
): SavedClass[] {
  return all.filter(
    ({ id, assigned }) => id !== saved.id && assigned.some((each) => each.id === assignment),
  );
}
