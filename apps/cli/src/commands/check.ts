import { answerLetters, counted, traceAnswers } from "@wordtangle/core";
import { FileError, formatProblem, printable } from "@wordtangle/io";
import { GameFileReader } from "@wordtangle/io/node";
import type { Modes } from "../output/modes.ts";
import { ANSWER_IS_NO, report } from "../output/streams.ts";

const MOST_PATHS = 100;

export function check(options: Modes & { readonly files: readonly string[] }): void {
  for (const file of options.files) {
    try {
      reportGood(file, new GameFileReader(file), options);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      process.exitCode = ANSWER_IS_NO;
      const nothing = { width: null, height: null, grid: [], rounds: [] };
      report(options, { file, ok: false, ...nothing, problems: error.problems }, [error.message]);
    }
  }
}

function reportGood(file: string, reader: GameFileReader, modes: Modes): void {
  const puzzle = reader.getPuzzle();
  const problems = reader.getWarnings();
  const [width, height] = [reader.getWidth(), reader.getHeight()];
  const searches = traceAnswers(puzzle, MOST_PATHS);
  const rounds = puzzle.rounds.map((round, at) => {
    const { count, gaveUp } = searches[at]!;
    const { lengths = [answerLetters(round.answer, puzzle.grid).length] } = round;
    return {
      ...round,
      lengths,
      paths: gaveUp && count === 0 ? null : count,
      ...(gaveUp && { gaveUp }),
    };
  });
  const notes = rounds
    .filter(({ paths }) => paths !== null && paths > 1)
    .map(({ answer, paths, gaveUp }) => {
      const bound = gaveUp || paths === MOST_PATHS ? "at least " : "";
      return `  ${answer} has ${bound}${paths} paths; any of them is correct.`;
    });
  const grid = puzzle.grid.map((letters) => letters.join(""));
  report(modes, { file, ok: true, title: puzzle.title, width, height, grid, rounds, problems }, [
    ...problems.map((problem) => formatProblem(file, problem)),
    `${printable(file)}: OK. ${width} × ${height} tiles, ${counted(rounds.length, "round")}.`,
    ...notes,
  ]);
}
