import { InputError, type TanglePuzzle } from "@wordtangle/core";
import { singlePage, writeGameFile } from "@wordtangle/io";
import type { WorksheetOptions } from "@wordtangle/io/worksheet";
import { download } from "../../platform/download.ts";
import { fileStem, pageTemplate } from "../../platform/files.ts";
import { type Remote, remote } from "../../platform/workers/remote.ts";
import type { FilesApi } from "./files.worker.ts";
import FilesWorker from "./files.worker.ts?worker";

/** Games to hand out together, and the title to name their files after. */
export interface Batch {
  readonly puzzles: readonly TanglePuzzle[];
  readonly title: string;
}

/** A page's memory has to hold every file of a batch at once. */
const MOST_GAMES = 500;

/** A worker for each job: ending it frees its memory, and forgets any download that failed. */
const files: Remote<FilesApi> = (name, ...args) => {
  const worker = new FilesWorker();
  return remote<FilesApi>(() => worker)(name, ...args).finally(() => worker.terminate());
};

/** Throws an `InputError` for a batch that is too large. */
export function requireFewEnough({ puzzles }: Batch): void {
  if (puzzles.length <= MOST_GAMES) return;
  throw new InputError(
    `The limit is ${MOST_GAMES} games at once. Hand them out one at a time, or shorten the list.`,
  );
}

/** One game is saved as it is, and several as numbered files in a zip. */
async function saveEach(
  batch: Batch,
  ending: string,
  type: string,
  write: (puzzle: TanglePuzzle) => string,
): Promise<void> {
  requireFewEnough(batch);
  const stem = fileStem(batch);
  const texts = batch.puzzles.map(write);
  if (texts.length === 1) return download(`${stem}.${ending}`, texts[0]!, type);
  const digits = String(texts.length).length;
  const named = texts.map(
    (text, at) => [`${stem}-${String(at + 1).padStart(digits, "0")}.${ending}`, text] as const,
  );
  download(`${stem}.zip`, await files("zip", named), "application/zip");
}

/** Saves a game file for each game. */
export function saveGameFiles(batch: Batch): Promise<void> {
  return saveEach(batch, "txt", "text/plain", writeGameFile);
}

/** Saves a page that plays from disk for each game. */
export async function saveSinglePages(batch: Batch): Promise<void> {
  const template = await pageTemplate();
  return saveEach(batch, "html", "text/html", (puzzle) => singlePage(puzzle, template));
}

/** Saves one PDF with a worksheet for each game. */
export async function saveWorksheets(batch: Batch, options: WorksheetOptions): Promise<void> {
  requireFewEnough(batch);
  const pdf = await files("worksheets", batch.puzzles, options);
  download(`${fileStem(batch)}.pdf`, pdf, "application/pdf");
}
