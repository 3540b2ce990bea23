import { resolve } from "node:path";
import { UNLIMITED } from "@wordtangle/core";
import type { FilePuzzle } from "../files/game-files.ts";
import { filesMatching } from "../files/wildcards.ts";
import { undoBudget } from "../input/numbers.ts";
import { type QueuedFile, readQueue } from "./queue.ts";

/** Reads FILE UNDOS pairs. A last file without a budget has unlimited undos. */
export function readFileArguments(words: readonly string[]): {
  queue: QueuedFile[];
  puzzles: FilePuzzle[];
} {
  const files = words.flatMap((pattern, at) => {
    if (at % 2 === 1) return [];
    const text = words[at + 1];
    const place = `The undo budget after ${pattern} (argument ${at + 2})`;
    const undos = text === undefined ? UNLIMITED : undoBudget(place, text);
    return filesMatching(pattern).map((name) => ({ name, undos }));
  });
  const queue = files.map(({ name, undos }) => ({ path: resolve(name), undos }));
  const names = files.map(({ name }) => name);
  return { queue, puzzles: readQueue(queue, names) };
}
