import type { TanglePuzzle } from "@wordtangle/core";
import type { WorksheetOptions } from "@wordtangle/io/worksheet";
import { strToU8, zipSync } from "fflate";
import { expose } from "../../platform/workers/remote.ts";

const api = {
  async worksheets(puzzles: readonly TanglePuzzle[], options: WorksheetOptions) {
    const { FontError, makeWorksheets } = await import("@wordtangle/io/worksheet").catch(() => {
      throw new Error("Printing is not on this device yet. Go online to get it.");
    });
    return makeWorksheets(puzzles, options).catch((error) => {
      throw error instanceof FontError ? new Error(error.reason) : error;
    });
  },
  zip: (files: readonly (readonly [name: string, text: string])[]) =>
    zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)]))),
};

/** What the worker that writes large files offers. */
export type FilesApi = typeof api;

expose(api);
