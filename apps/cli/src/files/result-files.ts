import { isatty } from "node:tty";
import { formatProblem, type Problem } from "@wordtangle/io";
import { RESULT_FILE_BYTES } from "@wordtangle/io/internal/results";
import { readResultsText } from "@wordtangle/io/results";
import type { Modes } from "../output/modes.ts";
import { warn } from "../output/streams.ts";
import { readList } from "./word-lists.ts";

type LineProblem = Omit<Problem, "severity"> & { readonly line: number };
type FileProblem = LineProblem & { readonly file: string };

/** The text of all the files, or else of standard input. `inItsFile` places a problem with it. */
export async function readResultFiles(
  paths: readonly string[],
): Promise<{ text: string; inItsFile(problem: LineProblem): FileProblem }> {
  if (paths.length === 0 && isatty(0)) {
    warn("Paste the text that holds the codes, and then press Enter and Ctrl-D.");
  }
  const sources: { file: string; text: string; linesBefore: number }[] = [];
  let linesBefore = 0;
  for (const path of paths.length > 0 ? paths : ["-"]) {
    const { file, bytes } = await readList(path, RESULT_FILE_BYTES);
    const text = await readResultsText(bytes, file);
    sources.push({ file, text, linesBefore });
    linesBefore += text.split("\n").length;
  }
  return {
    text: sources.map(({ text }) => text).join("\n"),
    inItsFile(problem) {
      const source = sources.findLast((each) => each.linesBefore < problem.line) ?? sources[0]!;
      return { ...problem, file: source.file, line: problem.line - source.linesBefore };
    },
  };
}

/** With `--json`, the problems are part of the result instead. */
export function showProblems(problems: readonly FileProblem[], { json }: Modes): void {
  if (json) return;
  for (const each of problems) warn(formatProblem(each.file, { ...each, severity: "warning" }));
}
