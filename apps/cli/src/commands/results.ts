import { isatty } from "node:tty";
import { type GameSet, InputError, type SpellOptions } from "@wordtangle/core";
import { formatProblem, printable } from "@wordtangle/io";
import { everyoneIn, gameLike, RESULT_FILE_BYTES } from "@wordtangle/io/internal/results";
import { writeWhole } from "@wordtangle/io/node";
import {
  type MarkbookRow,
  markbookCsv,
  missedEntries,
  type ResultTable,
  resultsCsv,
  resultsText,
  tabulateMarkbook,
  tabulateResults,
} from "@wordtangle/io/results";
import { encodeSetCode, readSetCode, setLink } from "@wordtangle/io/sets";
import { requireWritable } from "../files/output-files.ts";
import { readRegisterFile } from "../files/register.ts";
import { readList } from "../files/word-lists.ts";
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

export interface Source {
  readonly file: string;
  readonly text: string;
}

export async function results(options: Options): Promise<void> {
  const { files = [], csv, register } = options;
  const assignments = [options.set ?? []].flat().map(setsIn);
  const [set, ...earlier] = assignments[0] ?? [];
  if (!set) throw new InputError("Give the set's link or code with --set.");
  const isMarkbook = register !== undefined || assignments.length > 1;
  if (assignments.length > 1 && options.missed) throw new InputError("--missed takes one --set.");
  const inputs = register === undefined ? files : [...files, register];
  if (csv !== undefined) requireWritable([csv], inputs, options.force);
  const listed = register === undefined ? undefined : await readRegisterFile(register);
  const sources = await readSources(files);
  const text = sources.map((source) => source.text).join("\n");
  const table = assignments.length === 1 ? tabulateResults(set, text, { earlier }) : undefined;
  const book = isMarkbook
    ? await tabulateMarkbook(listed ?? everyoneIn(text, assignments.flat()), assignments, text)
    : undefined;
  const placeOf = placesIn(sources);
  const problems = (book ?? table!).problems.map((each) => ({ ...each, ...placeOf(each.line) }));
  const missedSet = options.missed ? await setOfMissed(set, table!, options.baseUrl) : undefined;
  if (csv !== undefined) await writeWhole(csv, book ? markbookCsv(book) : resultsCsv(table!));

  await learnWidths(book ?? table!);
  const [columns, spoken] = [process.stdout.columns || 100, options.plain ?? false];
  const lines = book
    ? markbookLines(book, columns, spoken)
    : table!.pupils.length === 0
      ? ["No result of this set was found."]
      : resultLines(table!, columns, spoken);
  if (missedSet)
    lines.push("", "A set of the words to practise:", missedSet.link ?? missedSet.code);
  if (csv !== undefined) lines.push("", `Wrote ${printable(csv)}.`);
  const marks = book && {
    assignments: book.assignments,
    markbook: book.pupils.map(scoresOf),
    unmatched: book.unmatched,
  };
  report(options, { ...table, ...marks, problems, missedSet }, lines);
  if (options.json) return;
  for (const problem of problems) {
    warn(formatProblem(problem.file, { ...problem, severity: "warning" }));
  }
}

function scoresOf({ name, sets }: MarkbookRow): object {
  return { name, sets: sets.map((mark) => mark && { unaided: mark.unaided, of: mark.of }) };
}

export async function readSources(files: readonly string[]): Promise<Source[]> {
  if (files.length === 0 && isatty(0)) {
    warn("Paste the text that holds the codes, and then press Enter and Ctrl-D.");
  }
  const sources: Source[] = [];
  for (const path of files.length > 0 ? files : ["-"]) {
    const { file, bytes } = await readList(path, RESULT_FILE_BYTES);
    sources.push({ file, text: await resultsText(bytes, file) });
  }
  return sources;
}

/** One --set holds one link, or with commas between them those of a set and its corrections. */
function setsIn(flag: string): GameSet[] {
  return flag
    .split(/,\s*(?=https?:|s\d+-)/)
    .map(readSetCode)
    .reverse();
}

/** Where a line of all the files, one after another, is in its own. */
export function placesIn(
  sources: readonly Source[],
): (line: number) => { file: string; line: number } {
  const lengths = sources.map(({ text }) => text.split("\n").length);
  return (lineOfAll) => {
    let [line, at] = [lineOfAll, 0];
    for (; line > lengths[at]!; at++) line -= lengths[at]!;
    return { file: sources[at]!.file, line };
  };
}

async function setOfMissed(
  set: GameSet,
  table: ResultTable,
  baseUrl: string | undefined,
): Promise<{ code: string; link?: string } | undefined> {
  const entries = missedEntries(table);
  if (entries.length === 0) return undefined;
  const { makeSet } = await import("@wordtangle/io/make");
  const { kind, language } = gameLike(set);
  const title = `${[...(set.title || "WordTangle")].slice(0, 200).join("")}, missed words`;
  // A test is given again as it was the first time.
  const { prompt, accents } = set.games[0] as SpellOptions;
  const made = await makeSet(entries, {
    prompt,
    accents,
    as: kind,
    seed: title,
    title,
    settings: set.settings,
    language,
  });
  for (const { text, reason } of made.skipped) warn(`${text} was left out. ${reason}`);
  for (const { text, clue } of made.suggested) {
    warn(`${text} had no clue, so it was given this one: ${clue}`);
  }
  const link = baseUrl === undefined ? undefined : printable(setLink(made.set, baseUrl));
  return { code: encodeSetCode(made.set), link };
}
