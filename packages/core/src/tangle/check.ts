import { isTileLetter, splitLetters, upperLetters } from "../letters.ts";
import { LIMITS } from "../limits.ts";
import { type Grid, letterAt } from "./grid.ts";
import { findPaths, stepsPerRound } from "./paths.ts";
import type { Round, TanglePuzzle } from "./tangle-puzzle.ts";

/** Something wrong with a puzzle. After only warnings it can still be played. */
export interface Fault {
  readonly severity: "error" | "warning";
  readonly message: string;
  /** The round at fault, from 0, where there is one. */
  readonly round?: number;
}

const error = (message: string): Fault => ({ severity: "error", message });

/** Everything that keeps a WordTangle from being played to a win, limits included. */
export function checkTangle({ grid, rounds }: Pick<TanglePuzzle, "grid" | "rounds">): Fault[] {
  const fault = gridFault(grid) ?? roundCountFault(rounds.length);
  if (fault) return [fault];
  const steps = stepsPerRound(rounds.length);
  const letters = new Set(grid.flat());
  return rounds.flatMap((round, index) => {
    const found =
      textFault(round) ??
      startFault(grid, round) ??
      letterFault(letters, round) ??
      pathFault(grid, round, steps);
    return found ? [{ ...found, round: index }] : [];
  });
}

function gridFault(grid: Grid): Fault | null {
  const width = grid[0]?.length ?? 0;
  const most = LIMITS.gridSide;
  if (width === 0) return error("The grid has no tiles.");
  if (width > most || grid.length > most) {
    return error(`The grid is ${width} × ${grid.length}; the limit is ${most} × ${most} tiles.`);
  }
  if (grid.some((row) => row.length !== width)) return error("The grid's rows differ in length.");
  for (const letter of new Set(grid.flat())) {
    if (!isTileLetter(letter) || upperLetters(letter)[0] !== letter) {
      return error(`${JSON.stringify(letter)} cannot stand on a tile.`);
    }
  }
  return null;
}

function roundCountFault(count: number): Fault | null {
  if (count === 0) return error("The game has no rounds.");
  if (count <= LIMITS.rounds) return null;
  return error(`The game has ${count} rounds; the limit is ${LIMITS.rounds}.`);
}

function textFault({ answer, hint }: Round): Fault | null {
  const letters = splitLetters(answer).length;
  const characters = [...hint].length;
  if (letters === 0) return error("The answer is empty.");
  if (letters > LIMITS.answerLetters) {
    return error(`The answer has ${letters} letters; the limit is ${LIMITS.answerLetters}.`);
  }
  if (characters <= LIMITS.hintCharacters) return null;
  return error(`The hint has ${characters} characters; the limit is ${LIMITS.hintCharacters}.`);
}

function startFault(grid: Grid, round: Round): Fault | null {
  const first = splitLetters(round.answer)[0];
  const found = letterAt(grid, round);
  if (found === first) return null;
  const place = `${round.answer} starts at column ${round.column}, row ${round.row}`;
  return error(
    found === undefined
      ? `${place}, outside the ${grid[0]!.length} × ${grid.length} grid.${likelySlip(grid, round)}`
      : `${place}, which holds ${found}, not ${first}.${likelySlip(grid, round)}`,
  );
}

/** A search might give up before it came to such a letter, and so let it through. */
function letterFault(inGrid: ReadonlySet<string>, { answer }: Round): Fault | null {
  const missing = splitLetters(answer).find((letter) => !inGrid.has(letter));
  return missing ? error(`${answer} cannot be traced: the grid has no ${missing}.`) : null;
}

function pathFault(grid: Grid, round: Round, steps: number): Fault | null {
  const { path, gaveUp } = findPaths(grid, splitLetters(round.answer), [round], { steps });
  if (path) return null;
  const from = `from column ${round.column}, row ${round.row}`;
  if (gaveUp) {
    const message = `The search for ${round.answer} ${from} gave up after ${steps} steps; it may or may not have a path.`;
    return { severity: "warning", message };
  }
  return error(
    `${round.answer} cannot be traced ${from} by steps north, south, east and west.${likelySlip(grid, round)}`,
  );
}

function likelySlip(grid: Grid, { answer, column, row }: Round): string {
  const slips = [
    { cause: "swapped", column: row, row: column },
    { cause: "counted from 1, not 0", column: column - 1, row: row - 1 },
    { cause: "swapped and counted from 1, not 0", column: row - 1, row: column - 1 },
  ];
  const letters = splitLetters(answer);
  const slip = slips.find((start) => findPaths(grid, letters, [start], { steps: 2_000 }).path);
  return slip ? ` Column and row look ${slip.cause}: try ${slip.column},${slip.row}.` : "";
}
