import { type Cell, type Direction, sameCell, stepFrom } from "@wordtangle/core";
import { preferences } from "../../platform/preferences.ts";
import { cellOf, tileAt } from "./tiles.ts";
import type { Tracer } from "./use-tracing.ts";

const ARROWS: Record<string, Direction> = {
  ArrowUp: "north",
  ArrowDown: "south",
  ArrowLeft: "west",
  ArrowRight: "east",
};

/** What a game does with the keys, beyond tracing. */
export interface Typist extends Tracer {
  /** The end of the path. */
  last(): Cell | undefined;
  /** Plays a typed letter. Punctuation that no tile holds does nothing. */
  type(letter: string): void;
  /** Enter on the last tile. It follows typing by habit, so it must never cost anything. */
  enter(): void;
  hint(): void;
}

/**
 * Plays one key, and says whether it was the grid's. The focus follows the last tile, so that a
 * screen reader says what is near it.
 */
export function playKey(
  event: KeyboardEvent,
  table: HTMLTableElement | null,
  game: Typist,
): boolean {
  const { key } = event;
  const chord =
    (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const focused = cellOf(event);
  const direction = ARROWS[key];
  const chooses = key === "Enter" || key === " ";
  const ours = chooses ? focused : direction || key === "Backspace" || [...key].length === 1;
  if (chord || !ours) return false;
  const trace = game.live();
  if (!trace) return true;
  const exploring = event.shiftKey || preferences.get().arrows === "explore";
  const focus = (cell: Cell | null | undefined): void =>
    void (cell && tileAt(table, cell)?.focus({ preventScroll: !(direction && exploring) }));
  const [last, before] = [trace.path.at(-1), trace.path.at(-2)];

  if (direction && (exploring || !last)) {
    focus(focused ? stepFrom(focused, direction) : (last ?? { column: 0, row: 0 }));
    return true;
  }
  // A key that is held down must not run through the undos.
  if (event.repeat) return true;
  if (direction) {
    const cell = stepFrom(last!, direction);
    if (trace.retraces && before && sameCell(cell, before)) game.back();
    else game.pick(cell);
  } else if (chooses) {
    if (!last || !sameCell(focused!, last)) game.pick(focused!);
    // A space is what one types between the words of a phrase.
    else if (key === "Enter") game.enter();
  } else if (key === "Backspace") game.back();
  else if (key === "?" || key === "؟") game.hint();
  else game.type(key);
  // While a solved word is shown, the next one's first tile must not talk over it.
  if (game.live()) focus(game.last());
  return true;
}
