import {
  type Cell,
  type Direction,
  sameCell,
  stepFrom,
  type TangleInput,
  type TangleView,
} from "@wordtangle/core";
import type { RefObject } from "preact";
import { preferences } from "../../platform/preferences.ts";
import { useKeys } from "../common/controls.tsx";
import { cellOf, type Tracer } from "./use-tracing.ts";

const ARROWS: Record<string, Direction> = {
  ArrowUp: "north",
  ArrowDown: "south",
  ArrowLeft: "west",
  ArrowRight: "east",
};

/** The element of a tile, if the grid has one there. */
export function tileAt(board: HTMLTableElement | null, cell: Cell): HTMLElement | undefined {
  return board?.rows[cell.row]?.cells[cell.column];
}

/** Plays by keyboard. The focus follows the last tile, so a screen reader says what is near it. */
export function useBoardKeys(
  board: RefObject<HTMLTableElement | null>,
  { live, pick, play }: Tracer & { play(input: TangleInput): void },
): void {
  const last = (): Cell => live().path.at(-1)!;
  const focus = (cell: Cell): void => tileAt(board.current, cell)?.focus();
  useKeys((event) => {
    const { key } = event;
    const chord =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (chord || live().status !== "playing") return false;
    const focused = cellOf(event);
    const direction = ARROWS[key];
    if (direction && (event.shiftKey || preferences.get().arrows === "explore")) {
      focus(focused ? stepFrom(focused, direction) : last());
      return true;
    }
    const chooses = key === "Enter" || key === " ";
    if (chooses ? !focused : !direction && key !== "Backspace" && [...key].length > 1) return false;
    // A key that is held down must not run through the undos.
    if (event.repeat) return true;
    if (chooses) pick(focused!);
    else if (key === "Backspace" || (direction && retraces(live(), direction))) pick(last());
    else if (direction) play({ type: "step", direction });
    else play(key === "?" ? { type: "ask-hint" } : { type: "letter", letter: key });
    focus(last());
    return true;
  });
}

function retraces({ undo, path }: TangleView, direction: Direction): boolean {
  return undo === "free" && sameCell(stepFrom(path.at(-1)!, direction), path.at(-2)!);
}
