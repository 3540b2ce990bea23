import {
  type Cell,
  directionBetween,
  formatStep,
  type JumbleReview,
  type JumbleView,
  type TangleView,
} from "@wordtangle/core";

/** A path as line mode takes it: `eesw`. */
export function directionsOf(path: readonly Cell[]): string {
  return path
    .slice(1)
    .map((cell, at) => directionBetween(path[at]!, cell)![0])
    .join("");
}

/** Where a path starts and how it goes, or why there is none to show. */
export function routeOf(path: readonly Cell[] | null): string {
  if (!path) return "the search for its path gave up";
  return `from column ${path[0]!.column}, row ${path[0]!.row}: ${directionsOf(path)}`;
}

/** Every answer of a finished WordTangle, with its clue and its path. */
export function answerLines(view: TangleView | JumbleView): string[] {
  if (view.kind !== "tangle") return [];
  return view.results.map(
    ({ answer, hint, solved, path }) =>
      `  ${solved ? "solved" : "missed"} ${answer}: ${hint} (${routeOf(path)})`,
  );
}

/** A Jumble move with its result, marked if it brought the player no closer. */
export function reviewedMove(move: JumbleReview["moves" | "best"][number]): string {
  const mark = "closer" in move && move.closer === false ? " (no closer)" : "";
  return `${move.step ? formatStep(move.step) : "undo"}: ${move.letters.join("")}${mark}`;
}

/** What to call the solution that a review shows. */
export function bestRouteName({ proved }: { readonly proved: boolean }): string {
  return proved ? "A shortest solution" : "The best solution found";
}
