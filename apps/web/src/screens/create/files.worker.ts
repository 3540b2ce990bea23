import { type GamePuzzle, InputError, type Message } from "@wordtangle/core";
import type { SheetOptions } from "@wordtangle/io/pages";
import { strToU8, zipSync } from "fflate";
import { expose } from "../../platform/workers/remote.ts";
import { createMessage } from "./messages.ts";

const api = {
  async worksheets(puzzles: readonly GamePuzzle[], options: SheetOptions) {
    const { makeWorksheets } = await import("@wordtangle/io/worksheet").catch(() => {
      throw new InputError(createMessage("create.pdf-offline"));
    });
    const warnings: Message[] = [];
    const pdf = await makeWorksheets(puzzles, {
      ...options,
      onProgress: (done, total) => postMessage([done, total]),
      onWarning: (warning) => warnings.push(warning),
    });
    return { pdf, warnings };
  },
  zip: (files: readonly (readonly [name: string, text: string])[]) =>
    zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)]))),
};

/** What the worker that writes large files offers. */
export type FilesApi = typeof api;

expose(api);
