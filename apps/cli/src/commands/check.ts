import { FileError, formatProblem, printable } from "@wordtangle/io";
import { readGameFile } from "../files/game-files.ts";
import { fileGame } from "../games/file-games.ts";
import type { Modes } from "../output/modes.ts";
import { ANSWER_IS_NO, report } from "../output/streams.ts";

export function check(options: Modes & { readonly files: readonly string[] }): void {
  for (const file of options.files) {
    try {
      reportGood(file, options);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      process.exitCode = ANSWER_IS_NO;
      const nothing = { width: null, height: null, grid: [], rounds: [] };
      report(options, { file, ok: false, ...nothing, problems: error.problems }, [error.message]);
    }
  }
}

function reportGood(file: string, modes: Modes): void {
  const { puzzle, warnings: problems } = readGameFile(file);
  const game = fileGame(puzzle.kind);
  const { fields, lines } = game.check(puzzle);
  const [width, height] = [puzzle.grid[0]!.length, puzzle.grid.length];
  const grid = puzzle.grid.map((letters) => letters.join(""));
  const about = { file, ok: true, game: puzzle.kind, title: puzzle.title, width, height, grid };
  report(modes, { ...about, ...fields, problems }, [
    ...problems.map((problem) => formatProblem(file, problem)),
    `${printable(file)}: OK. ${width} × ${height} tiles, ${game.size(puzzle)}.`,
    ...lines,
  ]);
}
