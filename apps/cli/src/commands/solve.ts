import { traceAnswers } from "@wordtangle/core";
import { readGames } from "../files/game-files.ts";
import { withBreaks } from "../games/phrases.ts";
import { directionsOf, routeOf } from "../games/tangle/summary.ts";
import { drawGrid } from "../output/grid.ts";
import type { Modes } from "../output/modes.ts";
import { paint } from "../output/paint.ts";
import { say, sayJson } from "../output/streams.ts";
import { learnWidths } from "../output/text.ts";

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
  for (const [at, { hint, path, ...word }] of rounds.entries()) {
    say(`${at + 1}. ${paint.bold(withBreaks(word))}: ${hint} (${routeOf(path, plain)})`);
    if (path && !plain) say(...drawGrid(puzzle.grid, { path }), "");
  }
}
