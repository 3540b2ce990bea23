import { InputError, type Message, message, messageOf, type Worded } from "@wordtangle/core";
import { printable } from "./printable.ts";

/** Something wrong in a file. A file with only warnings can still be used. */
export interface Problem extends Worded {
  readonly severity: "error" | "warning";
  /** The line, from 1; `null` when the whole file is meant. */
  readonly line: number | null;
  readonly message: string;
}

/** A message as a problem on a line, or with the whole file. */
export function problem(severity: Problem["severity"], line: number | null, why: Message): Problem {
  return { severity, line, ...why };
}

/** A problem as one printable line: `animals.txt, line 5: …`. */
export function formatProblem(file: string, { severity, line, message }: Problem): string {
  const place = line === null ? file : `${file}, line ${line}`;
  return printable(`${place}: ${severity === "warning" ? "warning: " : ""}${message}`);
}

/** A file that cannot be used. The message has a line for each problem. */
export class FileError extends InputError {
  override name = "FileError";
  /** The file's name, as it was given. */
  readonly file: string;
  /** Every error and warning that was found, in the order of their lines. */
  readonly problems: readonly Problem[];

  /** A single message stands for one error about the whole file. */
  constructor(file: string, problems: string | Message | readonly Problem[]) {
    const list: readonly Problem[] = Array.isArray(problems)
      ? problems
      : [problem("error", null, messageOf(problems))];
    const values = { file, problems: list.map((each) => ({ ...each, ...messageOf(each) })) };
    const english = list.map((each) => formatProblem(file, each)).join("\n");
    super(message("file.problems", values, english));
    this.file = file;
    this.problems = list;
  }
}
