import type { GameSet } from "@wordtangle/core";
import type { HandingIn, SavedClass } from "../library/class-facts.ts";
import type { Library } from "../library/index.ts";
import { type Assignment, assignmentId } from "./assignments.ts";
import { type Doubt, readAssignments } from "./class-book.ts";
import { resultsOf } from "./handed-out-sets.ts";
import type { Filed } from "./inbox.ts";
import { namesToTap, type Register } from "./names.ts";
import { type AttemptKey, attemptId, ownersFor, registerOf, rivalsOf } from "./owners.ts";

/** Stores a register as a new class, or as a change to `before`. Gives the class's id. */
export async function saveClass(
  { classes }: Library,
  name: string,
  { pupils, aliases = [] }: Register,
  before?: SavedClass,
): Promise<string> {
  if (before) await classes.edit(before, name, pupils);
  const id = before?.id ?? (await classes.add(name, pupils));
  await classes.note(id, ...aliases.map((alias) => ({ is: "settled" as const, ...alias })));
  return id;
}

/** Puts a set in a class's markbook. One that is there, corrected or not, keeps its column. */
export async function assign(
  { classes }: Library,
  saved: SavedClass,
  set: GameSet,
  { listId, at }: { readonly listId: string; readonly at: number },
): Promise<void> {
  const id = assignmentId(set);
  const first = saved.assigned.find((each) => each.id === id)?.at ?? at;
  await classes.note(saved.id, { is: "assigned", id, listId, at: first });
}

/** Puts work that went out earlier in a markbook. Each of its lists is then kept and backed up. */
export async function assignEarlier(
  library: Library,
  saved: SavedClass,
  { sets, handedOut }: Assignment,
): Promise<void> {
  const { at } = handedOut.at(-1)!;
  for (const { listId } of handedOut) await assign(library, saved, sets[0]!, { listId, at });
}

/** Takes an assignment out of a markbook. Its results stay with its list. */
export function unassign({ classes }: Library, saved: SavedClass, id: string): Promise<void> {
  const facts = saved.assigned.filter((each) => each.id === id);
  return classes.forget(saved.id, ...facts.map((each) => ({ is: "assigned" as const, ...each })));
}

/** A set with the form, and with a class's names if they are to be tapped. Its id stays the same. */
export function withHandingIn(
  set: GameSet,
  { tapNames, form }: HandingIn,
  saved: SavedClass | undefined,
  all: readonly SavedClass[],
): GameSet {
  const others = all.filter(({ id }) => id !== saved?.id).map(registerOf);
  const names = tapNames && saved ? namesToTap(registerOf(saved), others) : undefined;
  return { ...set, ...(names && { names }), ...(form && { form }) };
}

/** Says whose some names are, or with `null` that they are nobody's in this class. */
export function settle(
  { classes }: Library,
  classId: string,
  doubts: readonly Pick<Doubt, "name" | "attempt">[],
  pupil: string | null,
): Promise<void> {
  const facts = doubts.map(({ name, attempt }) => ({
    is: "settled" as const,
    name,
    pupil,
    attempt,
  }));
  return classes.note(classId, ...facts);
}

/**
 * Two classes with one set may each have a Sam. Where results were added on one class's page, and
 * none of them is certainly another class's, a lone Sam among them is this class's.
 */
export async function claimFiled(library: Library, classId: string, filed: Filed): Promise<void> {
  const all = await library.classes.all();
  const saved = all.find(({ id }) => id === classId);
  if (!saved || all.length === 1) return;
  const ownersOf = ownersFor(saved, all);
  for (const { handedOut, added } of filed.sets) {
    const [work] = await readAssignments([handedOut]);
    if (!work || !saved.assigned.some(({ id }) => id === work.id)) continue;
    const ownerOf = ownersOf(work.id);
    if (added.some((result) => ownerOf(result).is === "theirs")) continue;
    const pupilsOf = (result: AttemptKey): readonly string[] => {
      const owner = ownerOf(result);
      return owner.is === "ours" ? [owner.pupil] : owner.is === "in-doubt" ? owner.pupils : [];
    };
    const doubted = added.filter((result) => ownerOf(result).is === "in-doubt");
    const everyone = doubted.length > 0 ? [...resultsOf(handedOut), ...added] : [];
    for (const result of doubted) {
      const [pupil, another] = pupilsOf(result);
      if (!pupil || another) continue;
      const namesakes = everyone.filter((each) => pupilsOf(each).includes(pupil));
      if (new Set(namesakes.map(attemptId)).size > 1) continue;
      await settle(library, classId, [{ name: result.name, attempt: attemptId(result) }], pupil);
    }
  }
}

/** Erases a class and the results in its markbook. One in doubt may be another class's, so it stays. */
export async function eraseClass(library: Library, id: string): Promise<void> {
  const all = await library.classes.all();
  const saved = all.find((each) => each.id === id);
  if (!saved) return;
  const ownersOf = ownersFor(saved, all);
  for (const work of await readAssignments(await library.allSets())) {
    if (!saved.assigned.some((each) => each.id === work.id)) continue;
    const ownerOf = ownersOf(work.id);
    const rivals = rivalsOf(saved, all, work.id).map((other) => ownersFor(other, all)(work.id));
    for (const handedOut of work.handedOut) {
      const own = resultsOf(handedOut).filter(
        (result) =>
          ownerOf(result).is === "ours" && rivals.every((rival) => rival(result).is === "theirs"),
      );
      const { listId, code } = handedOut;
      await Promise.all(own.map((result) => library.removeResult(listId, code, result.code)));
    }
  }
  // Last, so that an erasing that was cut short can be done again.
  await library.classes.remove(id);
}
