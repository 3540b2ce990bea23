import { type GamePuzzle, LIMITS } from "@wordtangle/core";
import {
  defaultTitle,
  FileError,
  type FileKind,
  formatProblem,
  printable,
  readPuzzleFile,
} from "@wordtangle/io";
import { readUpTo } from "../../ui/fields.tsx";
import { sayError } from "../../ui/say.ts";

/** A game file as it was read. */
export interface OpenedFile {
  readonly name: string;
  /** `null` when the file cannot be played. */
  readonly puzzle: GamePuzzle<FileKind> | null;
  /** Errors and warnings, each naming its line. */
  readonly problems: readonly string[];
}

/** Reads a game file. One with no title takes the file's name. */
export async function readGame(file: File): Promise<OpenedFile> {
  const name = printable(file.name);
  try {
    const { puzzle, warnings } = readPuzzleFile(await readUpTo(file, LIMITS.gameBytes), name);
    return {
      name,
      puzzle: { ...puzzle, title: puzzle.title ?? defaultTitle(name) },
      problems: warnings.map((warning) => formatProblem(name, warning)),
    };
  } catch (error) {
    const problems =
      error instanceof FileError
        ? error.problems.map((problem) => formatProblem(name, problem))
        : [`${name}: ${sayError(error)}`];
    return { name, puzzle: null, problems };
  }
}
