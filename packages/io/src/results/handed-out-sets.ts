import { type GameSet, pupilKey } from "@wordtangle/core";
import { unlessRefused } from "../formats/fields.ts";
import type { HandedOut, Library } from "../library/index.ts";
import { findResults, type HandedIn } from "../sets/result-code.ts";
import { encodeSetCode, readSetCode } from "../sets/set-code.ts";
import { setId } from "../sets/set-document.ts";

const read = new Map<string, GameSet | null>();
const ids = new Map<string, string>();

/** The set of a code, which is read only once; `null` for one that this release cannot read. */
export function setInCode(code: string): GameSet | null {
  if (!read.has(code))
    read.set(
      code,
      unlessRefused(() => readSetCode(code)),
    );
  return read.get(code)!;
}

/** The id by which results name the set of a code. */
export function idOfSetCode(code: string): string | undefined {
  const set = setInCode(code);
  if (set && !ids.has(code)) ids.set(code, setId(set));
  return ids.get(code);
}

/** Notes that a set is going out. With other written forms it has another code, but the same results. */
export async function keepHandedOut(library: Library, listId: string, set: GameSet): Promise<void> {
  const id = setId(set);
  const same = (await library.sets(listId)).filter(({ code }) => idOfSetCode(code) === id);
  await library.keepSet(listId, keptCode(set), same);
}

/** The code that the library keeps of a set. Names and forms are a class's, and are erased with it. */
export function keptCode({ title, settings, games }: GameSet): string {
  return encodeSetCode({ title, settings, games });
}

/** What pupils have handed in for a set. */
export function resultsOf({ results }: Pick<HandedOut, "results">): HandedIn[] {
  return results.flatMap((code) => findResults(code).results);
}

/** How many pupils a set's table counts. Each may have handed in several codes. */
export function countPupils(...sets: readonly HandedOut[]): number {
  return new Set(sets.flatMap(resultsOf).map(({ name }) => pupilKey(name))).size;
}

/**
 * Which of a list's sets to show: the latest that has results, or else the latest. Those of the
 * `title`, such as a week's, come before all others.
 */
export function setToShow(sets: readonly HandedOut[], title?: string): HandedOut | undefined {
  const titled = title ? sets.filter(({ code }) => setInCode(code)?.title === title) : [];
  const among = titled.length > 0 ? titled : sets;
  return among.find(({ results }) => results.length > 0) ?? among[0];
}
