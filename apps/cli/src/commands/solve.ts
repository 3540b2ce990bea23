import { readGames } from "../files/game-files.ts";
import { fileGame } from "../games/file-games.ts";
import type { Modes } from "../output/modes.ts";
import { report } from "../output/streams.ts";
import { learnWidths } from "../output/text.ts";

export async function solve(options: Modes & { readonly file: string }): Promise<void> {
  const { file, json, plain } = options;
  const puzzle = readGames([file])[0]!;
  if (!json) await learnWidths(puzzle);
  const { fields, lines } = fileGame(puzzle.kind).solve(puzzle, Boolean(json || plain));
  const grid = puzzle.grid.map((letters) => letters.join(""));
  report(options, { file, game: puzzle.kind, grid, ...fields }, lines);
}
