import { type GameSet, InputError } from "@wordtangle/core";
import { printable } from "@wordtangle/io";
import { everyoneIn, optionsLike } from "@wordtangle/io/internal/results";
import { writeWhole } from "@wordtangle/io/node";
import {
  type MarkbookRow,
  markbookCsv,
  missedEntries,
  type ResultTable,
  resultsCsv,
  tabulateMarkbook,
  tabulateResults,
} from "@wordtangle/io/results";
import { encodeSetCode, readSetCode, setLink } from "@wordtangle/io/sets";
import { requireWritable } from "../files/output-files.ts";
import { readRegisterFile } from "../files/register.ts";
import { readResultFiles, showProblems } from "../files/result-files.ts";
import { markbookLines } from "../output/markbook.ts";
import type { Modes } from "../output/modes.ts";
import { resultLines } from "../output/results-table.ts";
import { report, warn } from "../output/streams.ts";
import { learnWidths } from "../output/text.ts";

interface Options extends Modes {
  readonly files?: readonly string[];
  readonly set?: string | readonly string[];
  readonly register?: string;
  readonly csv?: string;
  readonly missed?: boolean;
  readonly baseUrl?: string;
  readonly force?: boolean;
}

export async function results(options: Options): Promise<void> {
  const { files = [], csv, register } = options;
  const assignments = [options.set ?? []].flat().map(setsIn);
  const [set, ...earlier] = assignments[0] ?? [];
  if (!set) throw new InputError("Give the set's link or code with --set.");
  const isMarkbook = register !== undefined || assignments.length > 1;
  if (assignments.length > 1 && options.missed) throw new InputError("--missed takes one --set.");
  if (csv !== undefined) requireWritable([csv], [...files, register], options.force);
  const listed = register === undefined ? undefined : await readRegisterFile(register);
  const { text, inItsFile } = await readResultFiles(files);
  const table = assignments.length === 1 ? tabulateResults(set, text, { earlier }) : undefined;
  const book = isMarkbook
    ? await tabulateMarkbook(listed ?? everyoneIn(text, assignments.flat()), assignments, text)
    : undefined;
  const problems = (book ?? table!).problems.map(inItsFile);
  const missedSet = options.missed ? await setOfMissed(set, table!, options.baseUrl) : undefined;
  if (csv !== undefined) await writeWhole(csv, book ? markbookCsv(book) : resultsCsv(table!));

  await learnWidths(book ?? table!);
  const [columns, spoken] = [process.stdout.columns || 100, options.plain ?? false];
  const lines = book ? markbookLines(book, columns, spoken) : resultLines(table!, columns, spoken);
  if (missedSet)
    lines.push("", "A set of the words to practise:", missedSet.link ?? missedSet.code);
  if (csv !== undefined) lines.push("", `Wrote ${printable(csv)}.`);
  const marks = book && {
    assignments: book.assignments,
    markbook: book.pupils.map(scoresOf),
    unmatched: book.unmatched,
  };
  report(options, { ...table, ...marks, problems, missedSet }, lines);
  showProblems(problems, options);
}

function scoresOf({ name, sets }: MarkbookRow): object {
  return { name, sets: sets.map((mark) => mark && { unaided: mark.unaided, of: mark.of }) };
}

/** One --set may list a set's link and then its corrections', with commas. The latest comes first. */
function setsIn(flag: string): GameSet[] {
  return flag
    .split(/,\s*(?=https?:|s\d+-)/)
    .map(readSetCode)
    .reverse();
}

async function setOfMissed(
  set: GameSet,
  table: ResultTable,
  baseUrl: string | undefined,
): Promise<{ code: string; link?: string } | undefined> {
  const entries = missedEntries(table);
  if (entries.length === 0) return undefined;
  const { makeSet } = await import("@wordtangle/io/make");
  const title = `${[...(set.title || "WordTangle")].slice(0, 200).join("")}, missed words`;
  const made = await makeSet(entries, { ...optionsLike(set), title, seed: title });
  for (const { text, reason } of made.skipped) warn(`${text} was left out. ${reason}`);
  for (const { text, clue } of made.suggested) {
    warn(`${text} had no clue, so it was given this one: ${clue}`);
  }
  const link = baseUrl === undefined ? undefined : printable(setLink(made.set, baseUrl));
  return { code: encodeSetCode(made.set), link };
}
