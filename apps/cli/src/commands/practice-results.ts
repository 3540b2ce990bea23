import { localDate } from "@wordtangle/core";
import { printable } from "@wordtangle/io";
import { writeWhole } from "@wordtangle/io/node";
import { type PracticeTable, practiceCsv, tabulatePractice } from "@wordtangle/io/results";
import { findResults } from "@wordtangle/io/sets";
import { requireWritable } from "../files/output-files.ts";
import { readResultFiles, showProblems } from "../files/result-files.ts";
import { nameOf } from "../games/practice/summary.ts";
import type { Modes } from "../output/modes.ts";
import { report } from "../output/streams.ts";
import { learnWidths, padded, widthOf } from "../output/text.ts";

interface Options extends Modes {
  readonly files?: readonly string[];
  readonly csv?: string;
  readonly force?: boolean;
}

export async function practiceResults(options: Options): Promise<void> {
  const { files = [], csv } = options;
  if (csv !== undefined) requireWritable([csv], files, options.force);
  const { text, inItsFile } = await readResultFiles(files);
  const found = findResults(text);
  const problems = found.problems.map(inItsFile);
  const tables = tabulatePractice(found.practice ?? []);
  if (csv !== undefined) await writeWhole(csv, practiceCsv(tables));

  await learnWidths(tables);
  const lines =
    tables.length > 0 ? tables.flatMap(linesOf).slice(1) : ["No result of Practice was found."];
  if (csv !== undefined) lines.push("", `Wrote ${printable(csv)}.`);
  report(options, { practice: tables, problems }, lines);
  showProblems(problems, options);
}

function linesOf(table: PracticeTable): string[] {
  const width = Math.max(...table.pupils.map(({ name }) => widthOf(name)));
  const rows = table.pupils.map(
    ({ name, known, of, learning, at }) =>
      `  ${padded(name, width)}  known ${known} of ${of}, learning ${learning}, on ${localDate(at)}`,
  );
  return ["", nameOf({ ...table, learner: "" }), ...rows];
}
