import { checkCaption, checkLanguage } from "../checks.ts";
import { type Cell, type Grid, inRowOrder, letterAt } from "../grid/grid.ts";
import { findPaths, stepsPerRound } from "../grid/paths.ts";
import { checkLengths } from "../letters/language.ts";
import { isTileLetter, splitLike, upperLetters } from "../letters/letters.ts";
import { isConjunct } from "../letters/splitters.ts";
import { checkWritten } from "../letters/written-tiles.ts";
import { LIMITS } from "../limits.ts";
import type { StartSlip } from "../message-codes.ts";
import { type Message, message, type Worded } from "../messages.ts";
import { type Round, requireTangle, type TanglePuzzle } from "./tangle-puzzle.ts";

/** Something wrong with a puzzle. After only warnings it can still be played. */
export interface Fault extends Worded {
  readonly severity: "error" | "warning";
  readonly message: string;
  /** The round at fault, from 0, where there is one. */
  readonly round?: number;
}

type Letters = readonly string[];

/** Everything that keeps a WordTangle from being played to a win, limits included. */
export function checkTangle(puzzle: Pick<TanglePuzzle, "grid" | "rounds" | "language">): Fault[] {
  requireTangle(puzzle);
  const { grid, rounds, language } = puzzle;
  const fault = checkGrid(grid) ?? checkRoundCount(rounds.length) ?? checkLanguage(language);
  if (fault) return [{ severity: "error", ...fault }];
  const steps = stepsPerRound(rounds.length);
  const inGrid = new Set(inRowOrder(grid));
  return rounds.flatMap((round, index): Fault[] => {
    const letters = splitLike(round.answer, () => inGrid);
    const found =
      checkAnswerLength(letters) ??
      checkCaption("hint", round.hint) ??
      checkLengths(letters, round.lengths) ??
      checkWritten(letters, round.written) ??
      checkStart(grid, round, letters) ??
      checkLetters(inGrid, round, letters) ??
      checkPath(grid, round, letters, steps);
    if (!found) return [];
    const severity = found.code === "answer.search-gave-up" ? "warning" : "error";
    return [{ severity, ...found, round: index }];
  });
}

/** Why a grid cannot be played on; `null` when it can. */
export function checkGrid(grid: Grid): Message | null {
  const [width, height, limit] = [grid[0]?.length ?? 0, grid.length, LIMITS.gridSide];
  if (width === 0) return message("grid.empty", {}, "The grid has no tiles.");
  if (width > limit || height > limit) {
    return message(
      "grid.too-large",
      { width, height, limit },
      `The grid is ${width} × ${height}; the limit is ${limit} × ${limit} tiles.`,
    );
  }
  if (grid.some((row) => row.length !== width)) {
    return message("grid.ragged", {}, "The grid's rows differ in length.");
  }
  for (const letter of new Set(inRowOrder(grid))) {
    if (isTileLetter(letter) && (upperLetters(letter)[0] === letter || isConjunct(letter)))
      continue;
    return message(
      "grid.bad-letter",
      { letter },
      `${JSON.stringify(letter)} cannot stand on a tile.`,
    );
  }
  return null;
}

function checkRoundCount(count: number): Message | null {
  const limit = LIMITS.rounds;
  if (count === 0) return message("rounds.none", {}, "The game has no rounds.");
  if (count <= limit) return null;
  return message(
    "rounds.too-many",
    { count, limit },
    `The game has ${count} rounds; the limit is ${limit}.`,
  );
}

/** Why an answer has too few letters or too many; `null` when it has neither. */
export function checkAnswerLength({ length: letters }: Letters): Message | null {
  const limit = LIMITS.answerLetters;
  if (letters === 0) return message("answer.empty", {}, "The answer is empty.");
  if (letters <= limit) return null;
  return message(
    "answer.too-long",
    { letters, limit },
    `The answer has ${letters} letters; the limit is ${limit}.`,
  );
}

function checkStart(grid: Grid, round: Round, letters: Letters): Message | null {
  const first = letters[0]!;
  const found = letterAt(grid, round);
  if (found === first) return null;
  const { answer, column, row } = round;
  const slip = likelySlip(grid, round, letters);
  const place = `${answer} starts at column ${column}, row ${row}`;
  if (found !== undefined) {
    return message(
      "answer.starts-wrong",
      { answer, column, row, found, first, slip },
      `${place}, which holds ${found}, not ${first}.${advice(slip)}`,
    );
  }
  const [width, height] = [grid[0]!.length, grid.length];
  return message(
    "answer.starts-outside",
    { answer, column, row, width, height, slip },
    `${place}, outside the ${width} × ${height} grid.${advice(slip)}`,
  );
}

/** A search might give up before it came to such a letter, and so let it through. */
function checkLetters(
  inGrid: ReadonlySet<string>,
  { answer }: Round,
  letters: Letters,
): Message | null {
  const letter = letters.find((each) => !inGrid.has(each));
  if (!letter) return null;
  return message(
    "answer.letter-missing",
    { answer, letter },
    `${answer} cannot be traced: the grid has no ${letter}.`,
  );
}

function checkPath(grid: Grid, round: Round, letters: Letters, steps: number): Message | null {
  const { path, gaveUp } = findPaths(grid, letters, [round], { steps });
  if (path) return null;
  const { answer, column, row } = round;
  const from = `from column ${column}, row ${row}`;
  if (gaveUp) {
    return message(
      "answer.search-gave-up",
      { answer, column, row, steps },
      `The search for ${answer} ${from} gave up after ${steps} steps; it may or may not have a path.`,
    );
  }
  const slip = likelySlip(grid, round, letters);
  return message(
    "answer.no-path",
    { answer, column, row, slip },
    `${answer} cannot be traced ${from} by steps north, south, east and west.${advice(slip)}`,
  );
}

function likelySlip(grid: Grid, { column, row }: Cell, letters: Letters): StartSlip | null {
  const slips = [
    { swapped: true, fromOne: false, column: row, row: column },
    { swapped: false, fromOne: true, column: column - 1, row: row - 1 },
    { swapped: true, fromOne: true, column: row - 1, row: column - 1 },
  ];
  return slips.find((start) => findPaths(grid, letters, [start], { steps: 2_000 }).path) ?? null;
}

function advice(slip: StartSlip | null): string {
  if (!slip) return "";
  const causes = [slip.swapped && "swapped", slip.fromOne && "counted from 1, not 0"];
  return ` Column and row look ${causes.filter(Boolean).join(" and ")}: try ${slip.column},${slip.row}.`;
}
