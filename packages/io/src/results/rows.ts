import type { PupilRow, ResultTable } from "./table.ts";

/** A row of a class's table, as every screen and file shows it. */
export interface TableRow extends PupilRow {
  /** False for a name's further attempt, which may be a second try or a classmate's. */
  readonly inTotals: boolean;
}

/** Each name's row, and under it those of its other attempts, numbered from 2. */
export function tableRows({ pupils }: ResultTable): TableRow[] {
  return pupils.flatMap((pupil) => [
    { ...pupil, inTotals: true },
    ...(pupil.others ?? []).map((other, at) => ({
      ...other,
      name: `${other.name} (${at + 2})`,
      inTotals: false,
    })),
  ]);
}
