import { isatty } from "node:tty";
import { type GameSet, InputError, type SpellOptions } from "@wordtangle/core";
import { FileError, formatProblem, printable } from "@wordtangle/io";
import { gameLike } from "@wordtangle/io/internal/results";
import { unicodeFormOf } from "@wordtangle/io/internal/text";
import { writeWhole } from "@wordtangle/io/node";
import {
  missedEntries,
  type ResultTable,
  resultsCsv,
  tabulateResults,
} from "@wordtangle/io/results";
import { encodeSetCode, readSetCode, setLink } from "@wordtangle/io/sets";
import { requireWritable } from "../files/output-files.ts";
import { readList } from "../files/word-lists.ts";
import type { Modes } from "../output/modes.ts";
import { resultLines } from "../output/results-table.ts";
import { report, warn } from "../output/streams.ts";
import { learnWidths } from "../output/text.ts";

interface Options extends Modes {
  readonly files?: readonly string[];
  readonly set?: string;
  readonly csv?: string;
  readonly missed?: boolean;
  readonly baseUrl?: string;
  readonly force?: boolean;
}

interface Source {
  readonly file: string;
  readonly text: string;
}

/** A character takes up to three bytes, so text within `RESULT_LIMITS` is never refused for this. */
const MOST_BYTES = 64 * 2 ** 20;

export async function results(options: Options): Promise<void> {
  const { files = [], csv } = options;
  if (options.set === undefined) throw new InputError("Give the set's link or code with --set.");
  const set = readSetCode(options.set);
  if (csv !== undefined) requireWritable([csv], files, options.force);
  const sources = await readSources(files);
  const table = tabulateResults(set, sources.map(({ text }) => text).join("\n"));
  const placeOf = placesIn(sources);
  const problems = table.problems.map((problem) => ({ ...problem, ...placeOf(problem.line) }));
  const missedSet = options.missed ? await setOfMissed(set, table, options.baseUrl) : undefined;
  if (csv !== undefined) await writeWhole(csv, resultsCsv(table));

  await learnWidths(table);
  const lines =
    table.pupils.length === 0
      ? ["No result of this set was found."]
      : resultLines(table, process.stdout.columns || 100, options.plain ?? false);
  if (missedSet)
    lines.push("", "A set of the words to practise:", missedSet.link ?? missedSet.code);
  if (csv !== undefined) lines.push("", `Wrote ${printable(csv)}.`);
  report(options, { ...table, problems, missedSet }, lines);
  if (options.json) return;
  for (const problem of problems) {
    warn(formatProblem(problem.file, { ...problem, severity: "warning" }));
  }
}

async function readSources(files: readonly string[]): Promise<Source[]> {
  if (files.length === 0 && isatty(0)) {
    warn("Paste the text that holds the codes, and then press Enter and Ctrl-D.");
  }
  const sources: Source[] = [];
  for (const path of files.length > 0 ? files : ["-"]) {
    const { file, bytes } = await readList(path, MOST_BYTES);
    sources.push(sourceOf(file, bytes));
  }
  return sources;
}

function sourceOf(file: string, bytes: Uint8Array): Source {
  if (["PK\x03\x04", "%PDF"].includes(String.fromCharCode(...bytes.subarray(0, 4)))) {
    throw new FileError(file, "It is not text. Save it as CSV or text, or paste its codes in one.");
  }
  return {
    file,
    text: new TextDecoder(unicodeFormOf(bytes)).decode(bytes).replace(/\r\n?/g, "\n"),
  };
}

/** Where a line of all the files, one after another, is in its own. */
function placesIn(sources: readonly Source[]): (line: number) => { file: string; line: number } {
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
