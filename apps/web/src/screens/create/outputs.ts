import { type GamePuzzle, type GameSet, newSet } from "@wordtangle/core";
import { singlePage } from "@wordtangle/io";
import type { Batch } from "@wordtangle/io/internal/library";
import { keepHandedOut } from "@wordtangle/io/internal/results";
import type { SheetOptions } from "@wordtangle/io/pages";
import { download } from "../../platform/download.ts";
import { fileStem, pageTemplate } from "../../platform/files.ts";
import { library, libraryChanged } from "../../platform/library.ts";
import { type Remote, remote } from "../../platform/workers/remote.ts";
import { requireFewEnough } from "./batch.ts";
import type { FilesApi } from "./files.worker.ts";
import FilesWorker from "./files.worker.ts?worker";
import { viewOf } from "./game-views.tsx";
import { editing } from "./open-lists.ts";

/** A worker for each job: ending it frees its memory, and forgets any download that failed. */
function files(onProgress?: SheetOptions["onProgress"]): Remote<FilesApi> {
  return (name, ...args) => {
    const worker = new FilesWorker();
    worker.onmessage = ({ data: [done, total] }) => onProgress?.(done, total);
    return remote<FilesApi>(() => worker)(name, ...args).finally(() => worker.terminate());
  };
}

/** One game is saved as it is, and several as numbered files in a zip. */
async function saveEach(
  batch: Batch,
  ending: string,
  type: string,
  write: (puzzle: GamePuzzle) => string,
): Promise<void> {
  requireFewEnough(batch);
  const stem = fileStem(batch.title);
  const texts = batch.puzzles.map(write);
  if (texts.length === 1) return download(`${stem}.${ending}`, texts[0]!, type);
  const digits = String(texts.length).length;
  const named = texts.map(
    (text, at) => [`${stem}-${String(at + 1).padStart(digits, "0")}.${ending}`, text] as const,
  );
  download(`${stem}.zip`, await files()("zip", named), "application/zip");
}

/** Whether every game of a batch can be written as a game file. */
export function hasGameFiles({ puzzles }: Batch): boolean {
  return puzzles.every((puzzle) => viewOf(puzzle).file);
}

/** Saves a game file for each game. */
export function saveGameFiles(batch: Batch): Promise<void> {
  return saveEach(batch, "txt", "text/plain", (puzzle) => viewOf(puzzle).file!(puzzle));
}

/** Saves a page that plays from disk for each game. */
export async function saveSinglePages(batch: Batch): Promise<void> {
  const template = await pageTemplate();
  return saveEach(batch, "html", "text/html", (puzzle) => singlePage(puzzle, template));
}

/** Saves one PDF with a worksheet for each game, and gives what the sheets had to do without. */
export async function saveWorksheets(
  batch: Pick<Batch, "puzzles" | "title">,
  options: SheetOptions,
  onProgress: SheetOptions["onProgress"],
) {
  const { pdf, warnings } = await files(onProgress)("worksheets", batch.puzzles, options);
  download(`${fileStem(batch.title)}.pdf`, pdf, "application/pdf");
  return warnings;
}

/** A batch as one set, with the list's settings. Throws an `InputError` past a set's limits. */
export function setOfBatch({ puzzles, title }: Pick<Batch, "puzzles" | "title">): GameSet {
  return newSet(puzzles, { title, settings: editing().list.get().settings });
}

/** Notes in the library that a set is going out, so that its results can come back to this list. */
export async function noteHandedOut(set: GameSet): Promise<void> {
  // If the browser refuses it, the library holds it and the author is told.
  await keepHandedOut(library, editing().id, set).catch(() => {});
  libraryChanged();
}
