import { directionBetween, type TangleView, UNLIMITED } from "@wordtangle/core";
import type { Route } from "../grid/typing.ts";
import { lastLetter } from "./use-input.ts";

/** Asks which tile a typed letter meant. */
export function question({ grid, path }: TangleView, doubt: readonly Route[]): string {
  const forks = doubt.map((route) => route[0]!);
  if (!forks[0]) return "";
  const ways = new Set(forks.map((cell) => directionBetween(path.at(-1)!, cell) ?? "the gold one"));
  const letter = grid[forks[0].row]![forks[0].column];
  return `Which ${letter}: ${[...ways].join(" or ")}? Keep typing, or pick a marked tile.`;
}

/** What an undo of `undone` cost, and whether the next would lose the game. */
export function undoWarning(view: TangleView, undone: string | null): string {
  const left = undone ? view.undos[undone] : UNLIMITED;
  const cost = left === UNLIMITED ? "" : `Took back ${undone}. Undos left for ${undone}: ${left}.`;
  const danger = view.undo === "fatal" ? `Careful: ${lastLetter(view)} has no undos left.` : "";
  return `${cost} ${danger}`.trim();
}

/** The opening instruction, and for a newcomer one rule at a time, as each comes to matter. */
export function tip({ round, path, slots, undo }: TangleView, teach = false): string {
  if (round === 0 && path.length === 1) {
    return teach
      ? `The gold ${slots[0]} starts the answer. Tap its next letter: up, down, left or right.`
      : "Spell the answer from the gold tile: up, down, left or right.";
  }
  if (!teach || round > 1) return "";
  if (round === 1) return "Start at the new gold tile. Tiles from other words can be used again.";
  if (path.length === 2) return "Keep going. A path can turn, but never go diagonally.";
  return undo === "free"
    ? "Wrong way? Tap the last tile to take it back."
    : "Wrong way? Tap the last tile to take it back. Each letter has only a few undos.";
}
