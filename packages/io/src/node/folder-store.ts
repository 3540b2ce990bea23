import { existsSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { requireArgument } from "@wordtangle/core";
import type { SaveStore } from "../progress/save-store.ts";
import { stampsIn, TRIES, textsIn } from "./folder-walk.ts";
import { fileErrorFrom } from "./read-file.ts";
import { makeFolderFor, writeAndRename, writeWhole } from "./write-file.ts";

/** Another process may tidy the folder away between its making and the write. */
async function persistently(write: () => Promise<void>): Promise<void> {
  for (let tries = TRIES; ; tries--) {
    try {
      return await write();
    } catch (error) {
      if (tries === 1) throw error;
    }
  }
}

async function writeUnflushed(path: string, text: string): Promise<void> {
  try {
    makeFolderFor(path);
    writeAndRename(path, text, { flush: false });
  } catch (error) {
    throw fileErrorFrom(error, path);
  }
}

/** Saves as files in a folder, which is made on the first write. */
export function folderStore(folder: string): SaveStore {
  requireArgument(typeof folder === "string", "folder", "its path, as a string");
  const under = (prefix: string): string => join(folder, prefix.replace(/\/$/, ""));
  const essentials: SaveStore = {
    entries: async (prefix) => textsIn(under(prefix), prefix),
    write: (key, text) => persistently(() => writeWhole(join(folder, key), text)),
    async remove(key) {
      const path = join(folder, key);
      if (!existsSync(dirname(path))) return;
      rmSync(path, { force: true });
      if (readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path));
    },
  };
  const shortcuts: Partial<SaveStore> = {
    list: async (prefix, earlier) => stampsIn(under(prefix), prefix, (await earlier) ?? []),
    async writeAll(entries) {
      for (const [key, text] of entries) {
        await persistently(() => writeUnflushed(join(folder, key), text));
      }
    },
  };
  // Inherited, so that `{ ...folderStore(folder), write }` has no shortcut around its own `write`.
  return Object.setPrototypeOf(essentials, shortcuts);
}
