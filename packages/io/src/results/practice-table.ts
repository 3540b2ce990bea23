import { localDate, pupilKey, requireArgument } from "@wordtangle/core";
import type { PracticeResult } from "../sets/practice-result.ts";
import { groupBy } from "../text/group-by.ts";
import { csvOf, inOneCell } from "./csv.ts";

/** A class's practice of one list, in one direction. */
export interface PracticeTable extends Pick<PracticeResult, "listId" | "title" | "reverse"> {
  /** Each name's latest result, in the order of the names. */
  readonly pupils: readonly PracticeResult[];
}

/** The headings of a file of practice results. */
export type PracticeCsvLabels = Readonly<
  Record<"list" | "name" | "known" | "learning" | "of" | "date" | "reverse", string>
>;

const ENGLISH: PracticeCsvLabels = {
  list: "List",
  name: "Name",
  known: "Known",
  learning: "Learning",
  of: "Of",
  date: "Date",
  reverse: "in reverse",
};

/** Equal for the results that belong in one table. */
export const tableKey = ({ listId, reverse }: Pick<PracticeResult, "listId" | "reverse">): string =>
  listId + (reverse ? "-r" : "");

/**
 * A table for each list and direction, the one with the latest result first.
 *
 * @example
 * tabulatePractice(findResults(text).practice ?? []);
 */
export function tabulatePractice(results: readonly PracticeResult[]): PracticeTable[] {
  requireArgument(Array.isArray(results), "results", "findResults(text).practice ?? []");
  // The code itself comes last, so that the order of pasting never matters.
  const latestFirst = results.toSorted((a, b) => b.at - a.at || (a.code < b.code ? -1 : 1));
  // One language's order, so that every device lists the class alike.
  const { compare } = new Intl.Collator("en", { numeric: true });
  return Array.from(groupBy(latestFirst, tableKey).values(), (own) => {
    const byName = groupBy(own, ({ name }) => pupilKey(name));
    const pupils = Array.from(byName.values(), ([latest]) => latest!);
    const { listId, title, reverse } = pupils[0]!;
    return { listId, title, reverse, pupils: pupils.sort((a, b) => compare(a.name, b.name)) };
  });
}

/** The tables as CSV, with a row for each pupil of each. It is made safe as `resultsCsv` is. */
export function practiceCsv(
  tables: readonly PracticeTable[],
  labels: Partial<PracticeCsvLabels> = {},
): string {
  const said = { ...ENGLISH, ...labels };
  const rows = tables.flatMap(({ title, reverse, pupils }) =>
    pupils.map(({ name, known, learning, of, at }) => {
      const list = reverse ? `${title} (${said.reverse})` : title;
      return [inOneCell(list), inOneCell(name), known, learning, of, localDate(at)];
    }),
  );
  return csvOf([[said.list, said.name, said.known, said.learning, said.of, said.date], ...rows]);
}
