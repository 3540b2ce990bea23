// Apart from the code's reader, so that a page with a single puzzle loads nothing of sets.
import { type CodeKind, findCode } from "../share/code-text.ts";

/** The newest version of sets and runs that this release reads. */
export const NEWEST_SET_VERSION = 2;

export const SET_CODE: CodeKind = { letter: "s", route: "#/s/", newest: NEWEST_SET_VERSION };

/** Whether text is a set's link or code, whole or damaged, and not a single puzzle's. */
export function isSetCode(linkOrCode: string): boolean {
  return findCode(linkOrCode, SET_CODE) !== undefined;
}
