import { statSync } from "node:fs";
import { InputError, LIMITS } from "@wordtangle/core";
import {
  FileError,
  formatProblem,
  isGameFile,
  type PuzzleFile,
  readPuzzleFile,
} from "@wordtangle/io";
import { readBytes } from "@wordtangle/io/node";
import { PROGRAM } from "../output/program.ts";
import { warn } from "../output/streams.ts";
import { typed } from "./output-files.ts";

/** A puzzle of any game that has files. */
export type FilePuzzle = PuzzleFile["puzzle"];

/** One file's puzzle, with its warnings. Throws a `FileError`. */
export function readGameFile(file: string): PuzzleFile {
  return readPuzzleFile(readBytes(file, LIMITS.gameBytes), file);
}

/** Reads game files and reports their warnings. If any is unusable, the error covers them all. */
export function readGames(files: readonly string[]): FilePuzzle[] {
  const errors: string[] = [];
  const puzzles = files.flatMap((file) => {
    try {
      const { puzzle, warnings } = readGameFile(file);
      for (const problem of warnings) warn(formatProblem(file, problem));
      return [puzzle];
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      errors.push(error.message);
      return [];
    }
  });
  if (errors.length > 0) throw new InputError(errors.join("\n"));
  return puzzles;
}

/** Reads game files. When one is a word list, the error says how to make games from it. */
export function readMadeGames(files: readonly string[]): FilePuzzle[] {
  try {
    return readGames(files);
  } catch (error) {
    const list = error instanceof InputError && files.find(isWordList);
    if (!list) throw error;
    const advice = `If it is a word list, make games first: ${PROGRAM} make ${typed(list)} -o game.txt`;
    throw new InputError(`${(error as InputError).message}\n${advice}`);
  }
}

function isWordList(file: string): boolean {
  try {
    // A pipe cannot be read a second time.
    return statSync(file).isFile() && !isGameFile(readBytes(file, LIMITS.listBytes));
  } catch {
    return false;
  }
}
