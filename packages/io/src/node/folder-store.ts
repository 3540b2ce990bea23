import { readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { SaveStore } from "../progress/shelf.ts";
import { fileErrorFrom } from "./read-file.ts";
import { writeWhole } from "./write-file.ts";

const TRIES = 5;

const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === "ENOENT";

/** Saves as files in a folder, which is made on the first write. */
export function folderStore(folder: string): SaveStore {
  // Another process may replace a save, or tidy its folder away, between any two calls here.
  function list(prefix: string, tries: number): [string, string][] {
    try {
      return readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
        const key = prefix + entry.name;
        if (entry.isDirectory()) return list(`${key}/`, TRIES);
        return key.endsWith(".json")
          ? [[key, read(key, entry.isSymbolicLink())] as [string, string]]
          : [];
      });
    } catch (error) {
      if (!isMissing(error)) throw fileErrorFrom(error, join(folder, prefix));
      const wasSave = (error as NodeJS.ErrnoException).syscall === "open";
      return wasSave && tries > 1 ? list(prefix, tries - 1) : [];
    }
  }

  function read(key: string, isLink: boolean): string {
    try {
      return readFileSync(join(folder, key), "utf8");
    } catch (error) {
      // A link that leads nowhere has not been replaced; it will be missing every time.
      if (isMissing(error) && !isLink) throw error;
      // One unreadable save is reported as damaged, and hides no others.
      return "";
    }
  }

  return {
    entries: async (prefix) => list(prefix, TRIES),
    async write(key, text) {
      const path = join(folder, key);
      for (let tries = TRIES; ; tries--) {
        try {
          return await writeWhole(path, text);
        } catch (error) {
          if (tries === 1) throw error;
        }
      }
    },
    async remove(key) {
      const path = join(folder, key);
      rmSync(path, { force: true });
      if (readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path));
    },
  };
}
