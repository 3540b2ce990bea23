import type { Batch } from "@wordtangle/io/internal/library";
import type { SavedList } from "@wordtangle/io/library";
import { encodeSetCode } from "@wordtangle/io/sets";
import { setOfBatch } from "./outputs.ts";
import { testsOf, USUAL_TEST } from "./spelling-test.tsx";

/** The address of a batch on the whiteboard: its games, or a test. Throws an `InputError`. */
export function whiteboardRoute(list: SavedList, batch: Batch): string {
  const { puzzles } = batch.puzzles.length > 0 ? batch : testsOf(list, batch, USUAL_TEST);
  return `#/projector/${encodeSetCode(setOfBatch({ puzzles, title: batch.title }))}`;
}
