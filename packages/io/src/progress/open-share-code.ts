import { loadFormat, samePuzzleIn } from "../formats/format.ts";
import type { Solvers } from "../formats/game-format.ts";
import { sharedData, sharedPuzzle } from "../share/shared-puzzle.ts";
import type { KeptGame } from "./game-saver.ts";
import type { SavedGames } from "./saved-games.ts";

/**
 * The unfinished game of a share code's puzzle, or else a new one. It loads the rules of that game
 * alone, unless others are unfinished. Throws an `InputError`.
 */
export async function openShareCode(
  games: SavedGames,
  linkOrCode: string,
  solvers: Solvers,
): Promise<KeptGame> {
  const data = sharedData(linkOrCode);
  const format = await loadFormat(data.kind);
  const puzzle = sharedPuzzle(format, data);
  const begun = [...(await games.unfinished()), ...(await games.dismissed())].find(
    ({ record }) => !record.daily && samePuzzleIn(format, puzzle, record.puzzle),
  );
  const game = begun ?? (await games.begin(await format.prove(puzzle, solvers)));
  if (data.lantern) game.playthrough.allow({ lantern: true });
  return game;
}
