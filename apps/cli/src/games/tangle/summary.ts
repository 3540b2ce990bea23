import {
  type Cell,
  type Direction,
  directionBetween,
  type JumbleView,
  type TangleView,
} from "@wordtangle/core";

function stepsOf(path: readonly Cell[]): Direction[] {
  return path.slice(1).map((cell, at) => directionBetween(path[at]!, cell)!);
}

/** A path as line mode takes it: `eesw`. */
export function directionsOf(path: readonly Cell[]): string {
  return stepsOf(path)
    .map((direction) => direction[0])
    .join("");
}

/** Where a path starts and how it goes, or why there is none. `spoken` is for a screen reader. */
export function routeOf(path: readonly Cell[] | null, spoken = false): string {
  if (!path) return "the search for its path gave up";
  const steps = spoken ? stepsOf(path).join(", ") : directionsOf(path);
  return `from column ${path[0]!.column}, row ${path[0]!.row}: ${steps}`;
}

/** Every answer of a finished WordTangle, with its clue and its path. */
export function answerLines(view: TangleView | JumbleView, spoken = false): string[] {
  if (view.kind !== "tangle") return [];
  return view.results.map(
    ({ answer, hint, solved, path }) =>
      `  ${solved ? "solved" : "missed"} ${answer}: ${hint} (${routeOf(path, spoken)})`,
  );
}

/** The usual count of undos, then the exceptions: shorter than a count for each letter. */
export function budgetOf({ undos }: TangleView): string {
  const most = Math.max(...Object.values(undos));
  if (most < 0) return "unlimited (∞) for every letter";
  const fewer = Object.entries(undos).filter(([, count]) => count < most);
  const except = fewer.map(([letter, count]) => `${letter} ${count}`).join(", ");
  return `${most} for each letter${except && `, except ${except}`}`;
}
