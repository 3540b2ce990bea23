import type { SpellPuzzle } from "@wordtangle/core";
import { FileError, printable, type WordListOptions } from "@wordtangle/io";
import { testsToPrint } from "@wordtangle/io/internal/make";
import { showSkipped } from "../output/list-report.ts";
import { warn } from "../output/streams.ts";
import { readSpellingFile } from "./spelling-words.ts";

/** How lists are read for a spelling sheet. */
export interface SheetListOptions extends WordListOptions {
  readonly groups?: boolean;
  readonly title?: string;
}

/** The words of a word list or a game file, as a test of them all or of each week. */
export async function readSheetWords(
  file: string,
  options: SheetListOptions,
): Promise<SpellPuzzle[]> {
  const { words, title, language } = await readSpellingFile(file, options);
  const groups = new Set(words.map(({ group }) => group)).size;
  const byGroup = groups > 1 && (options.groups ?? options.groupColumn !== undefined);
  if (groups > 1 && !byGroup) warn(`The list has ${groups} groups. For a sheet of each: --groups`);
  const given = options.title && printable(options.title).trim();
  const { puzzles, skipped } = testsToPrint(
    words,
    ({ group }) => (byGroup ? [given, group].filter(Boolean).join(": ") : (given ?? title)),
    language,
  );
  showSkipped(file, skipped);
  if (puzzles.length === 0) throw new FileError(file, "It has no word to print.");
  return puzzles;
}
