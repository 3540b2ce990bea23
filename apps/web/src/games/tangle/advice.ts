import { directionBetween, type TangleView, UNLIMITED } from "@wordtangle/core";
import type { Route } from "@wordtangle/core/internal";
import { preferences } from "../../platform/preferences.ts";
import { interfaceLanguage, t } from "../../ui/words.ts";
import { withHintKey } from "../common/phrases.ts";
import { lastLetter } from "./use-input.ts";

/** Asks which tile a typed letter meant. */
export function question({ grid, path }: TangleView, doubt: readonly Route[]): string {
  const forks = doubt.map((route) => route[0]!);
  if (!forks[0]) return "";
  const names = {
    north: t("north"),
    east: t("east"),
    south: t("south"),
    west: t("west"),
    here: t("the gold one"),
  };
  const named = new Set(forks.map((cell) => names[directionBetween(path.at(-1)!, cell) ?? "here"]));
  const ways = new Intl.ListFormat(interfaceLanguage(), { type: "disjunction" }).format(named);
  const letter = grid[forks[0].row]![forks[0].column]!;
  return t("Which {letter}: {ways}? Keep typing, or pick a marked tile.", { letter, ways });
}

/** What an undo of `undone` cost, and whether the next would lose the game. */
export function undoWarning(view: TangleView, undone: string | null): string {
  const left = undone ? view.undos[undone]! : UNLIMITED;
  const cost =
    left === UNLIMITED
      ? ""
      : t("Took back {letter}. Undos left for {letter}: {left}.", { letter: undone!, left });
  const danger =
    view.undo === "fatal"
      ? t("Careful: {letter} has no undos left.", { letter: lastLetter(view) })
      : "";
  return `${cost} ${danger}`.trim();
}

/** The opening instruction, and for a newcomer one rule at a time, as each comes to matter. */
export function tip({ round, path, slots, undo, light }: TangleView, teach = false): string {
  if (round === 0 && path.length === 1) {
    if (light && light.otherUndos !== UNLIMITED)
      return t("Each step from the gold tile lights more. A wrong one costs an undo.");
    return teach
      ? t("The gold {letter} starts the answer. Tap its next letter: up, down, left or right.", {
          letter: slots[0]!,
        })
      : t("Spell the answer from the gold tile: up, down, left or right.");
  }
  if (!teach || round > 1) return "";
  if (round === 1)
    return t("Start at the new gold tile. Tiles from other words can be used again.");
  if (path.length === 2) return t("Keep going. A path can turn, but never go diagonally.");
  return undo === "free"
    ? t("Wrong way? Tap the last tile to take it back.")
    : t("Wrong way? Tap the last tile to take it back. Each letter has only a few undos.");
}

/** What the keys do. */
export function keysHelp({ hintsOff }: TangleView): string {
  return withHintKey(
    preferences.get().arrows === "play"
      ? t("Type letters or use the arrow keys. Shift and an arrow looks around. Backspace undoes.")
      : t(
          "Type letters, or look around with the arrow keys and pick with Enter. Backspace undoes.",
        ),
    hintsOff,
  );
}
