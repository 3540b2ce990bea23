import { type KeptGame, provePar, readShareCodeWith, samePuzzle } from "@wordtangle/io";
import { progress } from "../../platform/progress.ts";
import { solver } from "../../platform/workers/solver.ts";

/** The unfinished game of a share code's puzzle, or else a new one. Throws an `InputError`. */
export async function openCode(code: string): Promise<KeptGame> {
  const { puzzle, lantern } = readShareCodeWith(code);
  const begun = [...(await progress.unfinished()), ...(await progress.dismissed())].find(
    ({ record }) => !record.daily && samePuzzle(record.puzzle, puzzle),
  );
  const game =
    begun ??
    (await progress.begin(
      await provePar(puzzle, { makeJumble: (options) => solver("makeJumble", options) }),
    ));
  if (lantern) game.playthrough.allow({ lantern });
  return game;
}
