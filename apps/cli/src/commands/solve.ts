import { traceAnswers } from "@wordtangle/core";
import { drawGrid } from "../draw/grid.ts";
import { paint } from "../draw/paint.ts";
import { learnWidths } from "../draw/text.ts";
import { readGames } from "../files.ts";
import { type Modes, say, sayJson } from "../output.ts";
import { directionsOf, routeOf } from "../summary.ts";

export async function solve({
  file,
  json,
  plain,
}: Modes & { readonly file: string }): Promise<void> {
  const puzzle = readGames([file])[0]!;
  const rounds = traceAnswers(puzzle).map(({ path }, at) => ({
    ...puzzle.rounds[at]!,
    path,
    directions: path && directionsOf(path),
  }));
  if (json) return sayJson({ file, grid: puzzle.grid.map((letters) => letters.join("")), rounds });
  await learnWidths(puzzle);
  for (const [at, { answer, hint, path }] of rounds.entries()) {
    say(`${at + 1}. ${paint.bold(answer)}: ${hint} (${routeOf(path, plain)})`);
    if (path && !plain) say(...drawGrid(puzzle.grid, { path }), "");
  }
}
