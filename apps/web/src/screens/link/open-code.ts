import type { GamePuzzle } from "@wordtangle/core";
import type { KeptGame } from "@wordtangle/io";
import { loadShareCode } from "@wordtangle/io/internal/share";
import { progress } from "../../platform/progress.ts";
import { solver } from "../../platform/workers/solver.ts";

/** The unfinished game of a share code's puzzle, or else a new one. Throws an `InputError`. */
export async function openCode(code: string): Promise<KeptGame> {
  const { format, puzzle, lantern } = await loadShareCode(code);
  const identity = (each: GamePuzzle): string => JSON.stringify(format.identity(each));
  const begun = [...(await progress.unfinished()), ...(await progress.dismissed())].find(
    ({ record: { daily, puzzle: saved } }) =>
      !daily && saved.kind === puzzle.kind && identity(saved) === identity(puzzle),
  );
  const game =
    begun ??
    (await progress.begin(
      await format.prove(puzzle, { makeJumble: (options) => solver("makeJumble", options) }),
    ));
  if (lantern) game.playthrough.allow({ lantern });
  return game;
}
