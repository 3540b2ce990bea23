import { type Cell, DIRECTIONS, type Grid, letterAt, sameCell, stepFrom } from "../grid/grid.ts";
import type { TangleView } from "./tangle-view.ts";

type Route = readonly Cell[];

/** A grid of one repeated letter has too many like routes to follow. Past this many, all is lit. */
const MOST_ROUTES = 2_000;

const keyOf = ({ column, row }: Cell): string => `${column} ${row}`;

/**
 * The tiles that a lantern lights from the end of a path: the path, and its end's free neighbours.
 * Where routes from the end read alike, the light runs on along them until they differ, or the guess
 * would be full at `length` tiles. So whoever knows the answer can always see which way it goes,
 * and the light gives nothing away, since it goes by the answer's length alone.
 */
export function lanternLight(grid: Grid, path: readonly Cell[], length: number): Cell[] {
  const lit = new Map(path.map((cell) => [keyOf(cell), cell]));
  const taken = new Set(lit.keys());
  // Each item holds routes that read alike. The loop goes on through those that it adds.
  const alike: Route[][] = [[path.slice(-1)]];
  let count = 0;
  for (const routes of alike) {
    const byLetter = new Map<string, Route[]>();
    for (const route of routes) {
      for (const direction of DIRECTIONS) {
        const cell = stepFrom(route.at(-1)!, direction);
        const letter = letterAt(grid, cell);
        if (!letter || taken.has(keyOf(cell)) || route.some((own) => sameCell(own, cell))) continue;
        if (++count > MOST_ROUTES) return everyCell(grid);
        lit.set(keyOf(cell), cell);
        if (!byLetter.has(letter)) byLetter.set(letter, []);
        byLetter.get(letter)!.push([...route, cell]);
      }
    }
    if (path.length + routes[0]!.length >= length) continue;
    for (const longer of byLetter.values()) if (longer.length > 1) alike.push(longer);
  }
  return [...lit.values()];
}

/** Whether the game of a puzzle or a playthrough can be played by lantern. */
export function takesLantern({ kind }: { readonly kind: string }): boolean {
  return kind === "tangle";
}

function everyCell(grid: Grid): Cell[] {
  return grid.flatMap((letters, row) => letters.map((_, column) => ({ column, row })));
}

/** What one round's light has fallen on. */
export class Lantern {
  readonly #seen = new Set<string>();
  readonly #length: number;

  /** `length` is the number of tiles in the round's answer. */
  constructor(length: number) {
    this.#length = length;
  }

  /** The tiles that are lit from a path. They stay visible for the rest of the round. */
  shine(grid: Grid, path: readonly Cell[]): Cell[] {
    const lit = lanternLight(grid, path, this.#length);
    for (const cell of lit) this.#seen.add(keyOf(cell));
    return lit;
  }

  /** A view without the letters that lie in the dark. `budget` is the undos that each began with. */
  darken(view: TangleView, budget: number): TangleView {
    if (view.status !== "playing") return { ...view, lantern: true };
    const lit = this.shine(view.grid, view.path);
    const grid = darkExcept(view.grid, this.#seen);
    const visible = new Set(grid.flat());
    // A letter with fewer undos than the rest is one that the player has stood on.
    const undos = Object.entries(view.undos).filter(
      ([letter, left]) => visible.has(letter) || left < budget,
    );
    const word = view.justSolved ?? view.justSkipped;
    const lastWord = word && darkExcept(view.grid, new Set(word.path?.map(keyOf)));
    return {
      ...view,
      lantern: true,
      grid,
      undos: Object.fromEntries(undos),
      light: { lit, otherUndos: budget, ...(lastWord && { lastWord }) },
    };
  }
}

function darkExcept(grid: Grid, kept: ReadonlySet<string>): Grid {
  return grid.map((letters, row) =>
    letters.map((letter, column) => (kept.has(keyOf({ column, row })) ? letter : "")),
  );
}
