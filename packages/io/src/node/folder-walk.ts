// Another process may replace a save, or tidy its folder away, between any two calls here.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { sep } from "node:path";
import type { Stamped } from "../progress/save-store.ts";
import { fileErrorFrom } from "./read-file.ts";
import { clearIfAbandoned } from "./temporary-files.ts";

type Pair = readonly [key: string, value: string];
type Look = (path: string) => string;
type Walk = (folder: string, prefix: string) => Pair[];

export const TRIES = 5;
/** Longer than a tick of any clock that `settledTime` accepts. */
export const TICK_MILLISECONDS = 50;

const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === "ENOENT";

/** The key and text of each file under a folder. */
export function textsIn(folder: string, prefix: string): Pair[] {
  return walk(folder, prefix, (path) => readFileSync(path, "utf8"), textsIn);
}

/**
 * The key and stamp of each file under a folder. Listing a game's folder takes three times as long
 * as asking when it last changed. So a file that is alone in its folder has the folder's time added
 * to its own, and while that stamp holds, nothing has been put beside it.
 */
export function stampsIn(root: string, rootPrefix: string, earlier: readonly Stamped[]): Pair[] {
  const keys = new Map<string, Stamped>();
  for (const row of earlier) keys.set(row[0].slice(0, row[0].lastIndexOf("/") + 1), row);

  const alone = (folder: string, prefix: string): Pair | undefined => {
    // Taken first, so that any change from here on is noticed next time.
    const time = settledTime(folder);
    if (!time) return;
    const known = keys.get(prefix);
    if (known && known[1] === stampIfThere(folder + sep + known[0].slice(prefix.length), time)) {
      return [known[0], known[1]];
    }
    const [only, another] = entriesIn(folder);
    if (another || !only?.isFile() || !only.name.endsWith(".json")) return;
    return [prefix + only.name, stampOf(folder + sep + only.name, time)];
  };
  const inside: Walk = (folder, prefix) => {
    try {
      const pair = alone(folder, prefix);
      if (pair) return [pair];
    } catch {
      // The full walk knows what to make of any trouble.
    }
    return walk(folder, prefix, stampOf, inside);
  };
  return walk(root, rootPrefix, stampOf, inside);
}

/** The time of the last change of any sort, which a program cannot set, and the size. */
function stampOf(path: string, folderTime = 0): string {
  const { ctimeMs, size } = statSync(path);
  return `${ctimeMs + folderTime} ${size}`;
}

function stampIfThere(path: string, folderTime: number): string | undefined {
  try {
    return stampOf(path, folderTime);
  } catch {
    // It was removed or renamed.
  }
}

/**
 * When a folder last changed, if its next change is sure to have another time. That is not so within
 * the same tick, nor on a disk with round times: FAT may not change a folder's time at all.
 */
function settledTime(folder: string): number | undefined {
  const { ctimeMs } = statSync(folder);
  if (ctimeMs % 10 !== 0 && Date.now() - ctimeMs > TICK_MILLISECONDS) return ctimeMs;
}

function walk(folder: string, prefix: string, look: Look, inside: Walk): Pair[] {
  for (let tries = TRIES; tries > 0; tries--) {
    const found: Pair[] = [];
    try {
      for (const entry of entriesIn(folder)) {
        const [path, key] = [folder + sep + entry.name, prefix + entry.name];
        if (entry.isDirectory()) for (const pair of inside(path, `${key}/`)) found.push(pair);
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

function lookAt(path: string, isLink: boolean, look: Look): string {
  try {
    return look(path);
  } catch (error) {
    // A link that leads nowhere has not been replaced; it will be missing every time.
    if (isMissing(error) && !isLink) throw error;
    // One unreadable save is reported as damaged, and hides no others.
    return "";
  }
}
