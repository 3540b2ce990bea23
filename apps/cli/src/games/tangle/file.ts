import { answerLetters, counted, traceAnswers } from "@wordtangle/core";
import { drawGrid } from "../../output/grid.ts";
import { paint } from "../../output/paint.ts";
import { withText } from "../phrases.ts";
import { directionsOf, routeOf } from "../routes.ts";
import type { FileGame } from "../terminal-game.ts";

const MOST_PATHS = 100;

export const tangleFile: FileGame<"tangle"> = {
  wordCount: ({ rounds }) => rounds.length,
  size: ({ rounds }) => counted(rounds.length, "round"),
  check(puzzle) {
    const searches = traceAnswers(puzzle, MOST_PATHS);
    const rounds = puzzle.rounds.map((round, at) => {
      const { count, gaveUp } = searches[at]!;
      const { lengths = [answerLetters(round.answer, puzzle.grid).length] } = round;
      return {
        ...withText(round),
        lengths,
        paths: gaveUp && count === 0 ? null : count,
        ...(gaveUp && { gaveUp }),
      };
    });
    const notes = rounds
      .filter(({ paths }) => paths !== null && paths > 1)
      .map(({ text, paths, gaveUp }) => {
        const bound = gaveUp || paths === MOST_PATHS ? "at least " : "";
        return `  ${text} has ${bound}${paths} paths; any of them is correct.`;
      });
    return { fields: { rounds }, lines: notes };
  },
  solve(puzzle, spoken) {
    const rounds = traceAnswers(puzzle).map(({ path }, at) => ({
      ...withText(puzzle.rounds[at]!),
      path,
      directions: path && directionsOf(path),
    }));
    const lines = rounds.flatMap(({ hint, path, text }, at) => [
      `${at + 1}. ${paint.bold(text)}: ${hint} (${routeOf(path, spoken)})`,
      ...(path && !spoken ? [...drawGrid(puzzle.grid, { path }), ""] : []),
    ]);
    return { fields: { rounds }, lines };
  },
};
