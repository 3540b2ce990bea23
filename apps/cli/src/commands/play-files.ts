import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError, UNLIMITED } from "@wordtangle/core";
import { filesMatching } from "../files/wildcards.ts";
import { undoBudget } from "../input/numbers.ts";
import type { Modes } from "../output/modes.ts";
import { PROGRAM } from "../output/program.ts";
import { playQueue, readQueue } from "../play/queue.ts";
import { Session } from "../play/session.ts";

/** Plays FILE UNDOS pairs in order. A last file without a budget has unlimited undos. */
export async function playFiles(words: readonly string[], modes: Modes): Promise<void> {
  if (/^[a-z]+$/.test(words[0]!) && !existsSync(words[0]!)) {
    throw new InputError(`There is no such file or command: ${words[0]}. See ${PROGRAM} --help.`);
  }
  const files = words.flatMap((pattern, at) => {
    if (at % 2 === 1) return [];
    const text = words[at + 1];
    const place = `The undo budget after ${pattern} (argument ${at + 2})`;
    const undos = text === undefined ? UNLIMITED : undoBudget(place, text);
    return filesMatching(pattern).map((name) => ({ name, undos }));
  });
  const queue = files.map(({ name, undos }) => ({ path: resolve(name), undos }));
  const puzzles = readQueue(
    queue,
    files.map(({ name }) => name),
  );
  const session = new Session(modes);
  await playQueue(session, queue, puzzles);
  await session.close();
}
