import { existsSync } from "node:fs";
import { InputError } from "@wordtangle/core";
import type { Modes } from "../output/modes.ts";
import { PROGRAM } from "../output/program.ts";
import { readFileArguments } from "../play/file-arguments.ts";
import { playQueue } from "../play/queue.ts";
import { Session } from "../play/session.ts";

/** Plays FILE UNDOS pairs in order. */
export async function playFiles(words: readonly string[], modes: Modes): Promise<void> {
  if (/^[a-z]+$/.test(words[0]!) && !existsSync(words[0]!)) {
    throw new InputError(`There is no such file or command: ${words[0]}. See ${PROGRAM} --help.`);
  }
  const { queue, puzzles } = readFileArguments(words);
  const session = new Session(modes);
  await playQueue(session, queue, puzzles);
  await session.close();
}
