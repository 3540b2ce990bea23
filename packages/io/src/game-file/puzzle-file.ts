import { type GamePuzzle, requireChoice } from "@wordtangle/core";
import type { Source } from "../text/decode.ts";
import type { Problem } from "../text/problem.ts";
import { readOutline } from "./outline.ts";
import { readTangle } from "./parse.ts";
import { isThreadFile, readThread } from "./parse-thread.ts";
import { writeGameFile, writeThreadFile } from "./write.ts";

/** The games that are played on a grid, and so have files. */
export type FileKind = "tangle" | "thread";

/** A file of any game that can be played. */
export interface PuzzleFile {
  readonly puzzle: GamePuzzle<FileKind>;
  readonly warnings: readonly Problem[];
}

const WRITERS: { readonly [K in FileKind]: (puzzle: GamePuzzle<K>) => string } = {
  tangle: writeGameFile,
  thread: writeThreadFile,
};

/** `parseGameFile` for a WordTangle or a Thread. Throws a `FileError` that lists every problem. */
export function readPuzzleFile(source: Source, file = "game file"): PuzzleFile {
  const outline = readOutline(source, file);
  const { puzzle, warnings } = isThreadFile(outline) ? readThread(outline) : readTangle(outline);
  return { puzzle, warnings };
}

/** `writeGameFile` for a WordTangle or a Thread. */
export function writePuzzleFile<K extends FileKind>(puzzle: GamePuzzle<K> & { kind: K }): string {
  requireChoice("a puzzle's kind", puzzle?.kind, Object.keys(WRITERS));
  return WRITERS[puzzle.kind](puzzle);
}
