import { basename } from "node:path";
import { GameRunner, restoreGame } from "@wordtangle/core";
import { withUndos } from "@wordtangle/core/internal";
import { printable } from "@wordtangle/io";
import { type FilePuzzle, readGames } from "../files/game-files.ts";
import type { Session } from "./session.ts";

/** A game file that waits to be played. Its path is absolute, since it is kept for `resume`. */
export type QueuedFile = { readonly path: string; readonly undos: number };

/** A game's place in a queue, from 1, and the files after it. */
type QueuePlace = { readonly number: number; readonly rest: readonly QueuedFile[] };

/** Checks every file. `names` are what to call them in messages. */
export function readQueue(
  files: readonly QueuedFile[],
  names: readonly string[] = files.map(({ path }) => path),
): FilePuzzle[] {
  return readGames(names).map((puzzle, at) => ({
    ...withUndos(puzzle, files[at]!.undos),
    title: puzzle.title ?? printable(basename(names[at]!)),
  }));
}

/** Plays files in order, as the rest of a queue of which `played` games came before. */
export async function playQueue(
  session: Session,
  files: readonly QueuedFile[],
  puzzles: readonly FilePuzzle[],
  played = 0,
): Promise<void> {
  const playthroughs = puzzles.map((puzzle) => restoreGame({ puzzle, moves: [] }));
  await GameRunner.runPlaythroughs(playthroughs, {
    async play(playthrough, index) {
      const place = { number: played + index + 1, rest: files.slice(index + 1) };
      const label = labelOf(place);
      const context = label ? { files: place } : undefined;
      const game = session.progress.saver.begin(puzzles[index]!, { playthrough, context });
      await session.play(game, label, place.rest.length > 0);
    },
  });
}

export function labelOf({ number, rest }: QueuePlace): string | undefined {
  const count = number + rest.length;
  return count > 1 ? `game ${number} of ${count}` : undefined;
}

/** Whether what was stored beside a game is a place in a queue. */
export function isQueuePlace(stored: unknown): stored is QueuePlace {
  const { number, rest } = Object(stored);
  return (
    Number.isInteger(number) &&
    Array.isArray(rest) &&
    rest.every((file) => typeof file?.path === "string" && Number.isInteger(file.undos))
  );
}
