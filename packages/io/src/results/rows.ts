import { countMarks, type Marks } from "@wordtangle/core";
import type { PupilRow, ResultTable } from "./table.ts";

/** A row of a class's table, as every screen and file shows it. */
export interface TableRow extends Omit<PupilRow, keyof Marks>, Marks {
  /** False for a name's further attempt, which may be a second try or a classmate's. */
  readonly inTotals: boolean;
}

/** Each name's row, and under it those of its other attempts, numbered from 2. */
export function tableRows({ pupils }: ResultTable): TableRow[] {
  return pupils.flatMap((pupil) =>
    [pupil, ...(pupil.others ?? [])].map((row, at) => ({
      ...row,
      ...countMarks(row.words.map(({ outcome }) => outcome)),
      name: at === 0 ? row.name : `${row.name} (${at + 1})`,
      inTotals: at === 0,
    })),
  );
}
