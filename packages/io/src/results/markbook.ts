import { countMarks, type GameSet, type Marks, requireArgument, setWords } from "@wordtangle/core";
import { isTest } from "@wordtangle/core/internal";
import { pause } from "../progress/pause.ts";
import { readResult } from "../sets/result-bytes.ts";
import { findResults, type ResultProblem } from "../sets/result-code.ts";
import { setId } from "../sets/set-document.ts";
import { groupBy } from "../text/group-by.ts";
import { type Attempt, attemptReader, countedOf } from "./attempts.ts";
import { nameKey, nameMatcher, type Register } from "./names.ts";
import { foreign } from "./table.ts";

/** The result that counts for one pupil and one assignment. */
export interface MarkbookCell extends Marks {
  /** False if it was handed in before the end. */
  readonly finished: boolean;
  readonly code: string;
}

/** A pupil's marks: one for each assignment, and `null` where nothing was handed in. */
export interface MarkbookRow {
  readonly name: string;
  readonly sets: readonly (MarkbookCell | null)[];
}

/** An assignment's heading. */
export interface MarkbookColumn {
  /** The set's title, or its first words if it has none. */
  readonly title: string;
  /** Whether every word was written from memory. */
  readonly test: boolean;
  readonly of: number;
  /** How many of the register have handed it in. */
  readonly handedIn: number;
}

/** Pupils by assignments. */
export interface Markbook {
  readonly assignments: readonly MarkbookColumn[];
  /** In the order of the register. */
  readonly pupils: readonly MarkbookRow[];
  /** The names on results that are not certainly any pupil's, each once. */
  readonly unmatched: readonly string[];
}

/** The sets of one assignment, the latest first, and its bare result codes. */
interface MarkedWork {
  readonly sets: readonly GameSet[];
  readonly codes: readonly string[];
}

/** Results that are read between two pauses, in which a page can draw. */
const SLICE = 2_000;
const TITLE_WORDS = 3;

/** Each pupil's marks. `pupilOf` says whose an attempt at the assignment in some column is. */
export async function fillMarkbook(
  pupils: readonly string[],
  work: readonly MarkedWork[],
  pupilOf: (attempt: Attempt, column: number) => string | undefined,
): Promise<Omit<Markbook, "unmatched">> {
  const rows = pupils.map((name) => ({ name, sets: [] as (MarkbookCell | null)[] }));
  const assignments: MarkbookColumn[] = [];
  let read = 0;
  for (const [column, { sets, codes }] of work.entries()) {
    const readAttempt = attemptReader(sets);
    const attempts: Attempt[] = [];
    for (const code of codes) {
      if (++read % SLICE === 0) await pause();
      const result = readResult(code);
      const isOfASet = result && result !== "newer" && "setId" in result;
      const attempt = isOfASet ? readAttempt(result) : null;
      if (attempt) attempts.push(attempt);
    }
    const byPupil = groupBy(attempts, (attempt) => pupilOf(attempt, column));
    byPupil.delete(undefined);
    for (const row of rows) row.sets.push(markOf(byPupil.get(row.name)));
    const words = setWords(sets[0]!).map(({ text }) => text);
    const title = sets[0]!.title || words.slice(0, TITLE_WORDS).join(", ");
    const test = sets[0]!.games.every(isTest);
    assignments.push({ title, test, of: words.length, handedIn: byPupil.size });
  }
  return { assignments, pupils: rows };
}

/** A different title for each column: a week's test says that it is one, and repeats are numbered. */
export function columnTitles(
  { assignments }: Pick<Markbook, "assignments">,
  testLabel = "test",
): string[] {
  const ofGames = new Set(assignments.filter(({ test }) => !test).map(({ title }) => title));
  const seen = new Map<string, number>();
  return assignments.map(({ title, test }) => {
    const named = test && ofGames.has(title) ? `${title} · ${testLabel}` : title;
    const count = (seen.get(named) ?? 0) + 1;
    seen.set(named, count);
    return count > 1 ? `${named} (${count})` : named;
  });
}

function markOf(attempts: readonly Attempt[] | undefined): MarkbookCell | null {
  if (!attempts) return null;
  const { outcomes, finished, code } = countedOf(attempts).counted;
  return { ...countMarks(outcomes), finished, code };
}

/**
 * The markbook of the result codes in any text. An assignment is a set, or the sets that were
 * handed out as its clues were corrected, the latest first. Names match the register's without
 * regard to case, accents or spacing, and a first name will do where only one pupil has it.
 */
export async function tabulateMarkbook(
  register: Register,
  assignments: readonly (GameSet | readonly GameSet[])[],
  text: string,
): Promise<Markbook & { readonly problems: readonly ResultProblem[] }> {
  requireArgument(Array.isArray(register?.pupils), "register", "readRegister(text)");
  requireArgument(Array.isArray(assignments), "assignments", "an array of sets");
  const { results, problems } = findResults(text);
  const counted = new Set<string>();
  const work = assignments.map((each): MarkedWork => {
    const sets = [each].flat();
    const ids = sets.map(setId);
    const own = results.filter((result) => ids.includes(result.setId));
    return { sets, codes: own.map(({ code }) => code) };
  });
  const match = nameMatcher(register);
  const unmatched = new Map<string, string>();
  const book = await fillMarkbook(register.pupils, work, ({ name, code }) => {
    counted.add(code);
    const pupils = match(name);
    if (pupils?.length === 1) return pupils[0];
    if (pupils && !unmatched.has(nameKey(name))) unmatched.set(nameKey(name), name);
    return undefined;
  });
  problems.push(...results.filter(({ code }) => !counted.has(code)).map(foreign));
  problems.sort((a, b) => a.line - b.line);
  return { ...book, unmatched: [...unmatched.values()], problems };
}

/** A register of whoever has a result of these sets in a text, for when there is no other. */
export function everyoneIn(text: string, sets: readonly GameSet[]): Register {
  const ids = sets.map(setId);
  const names = findResults(text)
    .results.filter((result) => ids.includes(result.setId))
    .map(({ name }) => name)
    .sort(new Intl.Collator("en", { numeric: true, caseFirst: "upper" }).compare);
  const firsts = new Map(names.reverse().map((name) => [nameKey(name), name]));
  return { pupils: [...firsts.values()].reverse() };
}
