import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import type { SaveStore } from "../progress/save-store.ts";
import { fileErrorFrom } from "./read-file.ts";
import { clearIfAbandoned } from "./temporary-files.ts";
import { writeAndRename, writeWhole } from "./write-file.ts";

type Pair = [key: string, value: string];

const TRIES = 5;

const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === "ENOENT";

const textOf = (path: string): string => readFileSync(path, "utf8");

/** The time of the last change of any sort, which a program cannot set, and the size. */
function stampOf(path: string): string {
  const { ctimeMs, size } = statSync(path);
  return `${ctimeMs} ${size}`;
}

// Another process may replace a save, or tidy its folder away, between any two calls here.
function walk(folder: string, prefix: string, look: (path: string) => string): Pair[] {
  for (let tries = TRIES; tries > 0; tries--) {
    const found: Pair[] = [];
    try {
      for (const entry of entriesIn(folder)) {
        const [path, key] = [folder + sep + entry.name, prefix + entry.name];
        if (entry.isDirectory()) for (const pair of walk(path, `${key}/`, look)) found.push(pair);
        else if (!key.endsWith(".json")) clearIfAbandoned(folder, entry.name);
        else found.push([key, lookAt(path, entry.isSymbolicLink(), look)]);
      }
      return found;
    } catch (error) {
      if (!isMissing(error)) throw fileErrorFrom(error, folder);
    }
  }
  return [];
}

function entriesIn(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}

function lookAt(path: string, isLink: boolean, look: (path: string) => string): string {
  try {
    return look(path);
  } catch (error) {
    // A link that leads nowhere has not been replaced; it will be missing every time.
    if (isMissing(error) && !isLink) throw error;
    // One unreadable save is reported as damaged, and hides no others.
    return "";
  }
}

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
    mkdirSync(dirname(path), { recursive: true });
    writeAndRename(path, text, { flush: false });
  } catch (error) {
    throw fileErrorFrom(error, path);
  }
}

/** Saves as files in a folder, which is made on the first write. */
export function folderStore(folder: string): SaveStore {
  const under = (prefix: string): string => join(folder, prefix.replace(/\/$/, ""));
  const essentials: SaveStore = {
    entries: async (prefix) => walk(under(prefix), prefix, textOf),
    write: (key, text) => persistently(() => writeWhole(join(folder, key), text)),
    async remove(key) {
      const path = join(folder, key);
      if (!existsSync(dirname(path))) return;
      rmSync(path, { force: true });
      if (readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path));
    },
  };
  const shortcuts: Partial<SaveStore> = {
    list: async (prefix) => walk(under(prefix), prefix, stampOf),
    async writeAll(entries) {
      for (const [key, text] of entries) {
        await persistently(() => writeUnflushed(join(folder, key), text));
      }
    },
  };
  // Inherited, so that `{ ...folderStore(folder), write }` has no shortcut around its own `write`.
  return Object.setPrototypeOf(essentials, shortcuts);
}
