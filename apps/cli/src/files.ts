import { existsSync } from "node:fs";
import { InputError, type TanglePuzzle } from "@wordtangle/core";
import { FileError, formatProblem } from "@wordtangle/io";
import { GameFileReader } from "@wordtangle/io/node";
import { warn } from "./output.ts";

/** Reads game files and reports their warnings. If any is unusable, the error covers them all. */
export function readGames(files: readonly string[]): TanglePuzzle[] {
  const errors: string[] = [];
  const puzzles = files.flatMap((file) => {
    try {
      const reader = new GameFileReader(file);
      for (const problem of reader.getWarnings()) warn(formatProblem(file, problem));
      return [reader.getPuzzle()];
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      errors.push(error.message);
      return [];
    }
  });
  if (errors.length > 0) throw new InputError(errors.join("\n"));
  return puzzles;
}

/** Throws, before anything is written, if one of the files exists and `--force` was not given. */
export function requireNew(files: readonly string[], force: boolean | undefined): void {
  if (files.includes("")) throw new InputError("The output file needs a name.");
  const existing = force ? undefined : files.find((file) => existsSync(file));
  if (existing) throw new FileError(existing, "The file exists. Use --force to replace it.");
}
