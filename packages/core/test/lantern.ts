import type { Cell, Grid, TanglePuzzle } from "../src/index.ts";

/** Both A's beside the C begin a word, so the light must run on past them. Ñ lies far off. */
export const CAVE: TanglePuzzle = {
  kind: "tangle",
  title: "Cave",
  grid: ["VACAR", "EJQWT", "SKZYÑ"].map((row) => [...row]),
  rounds: [
    { answer: "CAVE", hint: "Bear's bedroom", column: 2, row: 0 },
    { answer: "ART", hint: "What a gallery shows", column: 3, row: 0 },
  ],
  undos: 2,
};

/** A walk through `CAVE`, with the board after each move. Every front end must show just these. */
export const WALK: readonly (readonly [move: string, board: string])[] = [
  ["", "VACAR #JQW# #####"],
  ["s", "VACAR #JQW# ##Z##"],
  ["undo", "VACAR #JQW# ##Z##"],
  ["w", "VACAR #JQW# ##Z##"],
  ["w", "VACAR EJQW# ##Z##"],
  ["s", "##CAR ###W# #####"],
];

/** The cells that can follow a path. */
export function waysOn(grid: Grid, path: readonly Cell[]): Cell[] {
  const { column, row } = path.at(-1)!;
  return [
    { column: column - 1, row },
    { column: column + 1, row },
    { column, row: row - 1 },
    { column, row: row + 1 },
  ].filter(
    (cell) =>
      grid[cell.row]?.[cell.column] !== undefined &&
      !path.some((used) => used.column === cell.column && used.row === cell.row),
  );
}

/**
 * The steps that someone who knows the answer can take without guessing: those that visibly spell
 * it, or else the only one that might. A dark tile is an empty string, and could hold any letter.
 */
export function sureSteps(seen: Grid, path: readonly Cell[], answer: readonly string[]): Cell[] {
  const spells = (route: readonly Cell[], throughDark: boolean): boolean => {
    const { column, row } = route.at(-1)!;
    const letter = seen[row]![column];
    if (letter === "") return throughDark;
    if (letter !== answer[route.length - 1]) return false;
    return (
      route.length === answer.length ||
      waysOn(seen, route).some((next) => spells([...route, next], throughDark))
    );
  };
  const steps = (throughDark: boolean): Cell[] =>
    waysOn(seen, path).filter((step) => spells([...path, step], throughDark));
  return steps(true).length === 1 ? steps(true) : steps(false);
}
