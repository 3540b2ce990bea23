import { pupilKey } from "@wordtangle/core";
import type { PupilRow, ResultTable } from "@wordtangle/io/results";
import { findResults } from "@wordtangle/io/sets";

/** A row of the class's table. */
export interface Go extends PupilRow {
  /** A name's further go, which may be a second try or a classmate's. */
  readonly isExtra?: true;
}

/** Each name's row, and under it those of its other goes, numbered from 2. */
export function everyGo({ pupils }: ResultTable): Go[] {
  return pupils.flatMap((pupil) => [
    pupil,
    ...(pupil.others ?? []).map(
      (go, at): Go => ({ ...go, name: `${go.name} (${at + 2})`, isExtra: true }),
    ),
  ]);
}

/** Those of some codes that were handed in during one go. */
export function codesOfGo({ code }: Go, codes: string): string[] {
  const { results } = findResults(codes);
  const { name, startedAt } = results.find((each) => each.code === code)!;
  return results
    .filter((each) => each.startedAt === startedAt && pupilKey(each.name) === pupilKey(name))
    .map((each) => each.code);
}
