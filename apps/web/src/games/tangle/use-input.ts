import {
  type Cell,
  sameCell,
  type TangleInput,
  type TanglePlaythrough,
  type TangleView,
} from "@wordtangle/core";
import {
  extendRoutes,
  isPassedOver,
  keyMeans,
  type Route,
  splitAtFork,
} from "@wordtangle/core/internal";
import { useRef, useState } from "preact/hooks";
import { t } from "../../ui/words.ts";
import type { Applause, Play } from "../common/use-play.ts";
import type { Typist } from "../grid/grid-keys.ts";

/** Everything that a player can do to a WordTangle, and what is waiting on an answer. */
export interface Input extends Typist {
  /** Typed letters that fit several routes. Later letters, a tap or an arrow key settle it. */
  readonly doubt: readonly Route[];
  /** The letter that the last undo took back. */
  readonly undone: string;
  /** An undo would lose the game, and the player has yet to confirm it. */
  readonly asking: boolean;
  stopAsking(): void;
}

/** The letter at the end of the path. */
export function lastLetter({ grid, path }: TangleView): string {
  const { column, row } = path.at(-1)!;
  return grid[row]![column]!;
}

/** Turns picks and keys into moves. None is taken while a solved word is still being shown. */
export function useInput(
  playthrough: TanglePlaythrough,
  { view, play, notify }: Play<TangleInput, TangleView>,
  applause: Applause,
): Input {
  // A question holds only for the view that it was asked of, so any move drops it.
  const memory = useRef({ routes: [] as readonly Route[], routesOf: view, undone: "" }).current;
  const [askedOf, ask] = useState<TangleView | null>(null);
  const now = (): TangleView => playthrough.getView();
  const ready = (): boolean => now().status === "playing" && !applause.holds(now().justSolved);
  const doubtOf = (seen: TangleView): readonly Route[] =>
    memory.routesOf === seen ? memory.routes : [];
  const isLast = (cell: Cell): boolean => sameCell(cell, now().path.at(-1)!);

  const follow = (routes: readonly Route[]): void => {
    const { sure, open } = splitAtFork(routes);
    const before = now();
    for (const cell of sure) if (!isLast(cell)) play({ type: "tile", cell });
    Object.assign(memory, { routes: open, routesOf: now() });
    // With no move, only a notice redraws the board.
    if (now() === before) notify("");
  };
  const back = (): void => {
    if (!ready()) return;
    const doubt = doubtOf(now());
    if (doubt.length > 0) follow(doubt.map((route) => route.slice(0, -1)));
    else if (now().undo === "fatal") ask(now());
    else {
      const letter = lastLetter(now());
      if (play({ type: "undo" }).ok) memory.undone = letter;
    }
  };
  /** Takes a wrong word back to one of its tiles, where that costs nothing. Says whether it did. */
  const backTo = (cell: Cell): boolean => {
    const { path, verdict } = now();
    if (verdict !== "incorrect" || now().undo !== "free") return false;
    const kept = path.findIndex((each) => sameCell(each, cell)) + 1;
    if (kept === 0) return false;
    for (let left = path.length; left > kept && now().undo === "free"; left--) back();
    return true;
  };
  const type = (key: string): void => {
    const { grid, path, slots, language } = now();
    if (isPassedOver(key, grid)) return;
    const means = (letter?: string): boolean => keyMeans(key, letter, language);
    const doubt = doubtOf(now());
    if (doubt.length > 0) {
      const fits = (route: Route): boolean =>
        path.length + route.length - Number(isLast(route[0]!)) <= slots.length;
      const routes = extendRoutes(grid, path, doubt, means).filter(fits);
      if (routes.length > 0) follow(routes);
      else notify(t("No free {letter} comes next.", { letter: key.toLocaleUpperCase(language) }));
    } else if (path.length === 1 && means(slots[0]!)) {
      // People type the whole word, though its first letter is already given.
      follow([path, ...extendRoutes(grid, path, [[]], means)]);
    } else {
      const outcome = play({ type: "letter", letter: key });
      if (!outcome.ok && outcome.choices) follow(outcome.choices.map((cell) => [cell]));
    }
  };

  return {
    doubt: doubtOf(view),
    undone: memory.undone,
    // Asked at once, though the last move may still be being saved: the next key is the answer.
    asking: askedOf === now(),
    stopAsking: () => ask(null),
    live() {
      const { path, options, undo, round } = now();
      return ready() && askedOf !== now()
        ? { path, options, retraces: undo === "free", turn: round }
        : null;
    },
    last: () => now().path.at(-1),
    pick(cell) {
      const chosen = doubtOf(now()).filter((route) => sameCell(route[0]!, cell));
      if (chosen.length > 0) follow(chosen);
      else if (isLast(cell)) back();
      else if (!backTo(cell)) play({ type: "tile", cell });
    },
    back,
    type,
    enter: () => notify(t("A word is checked once it is full. Backspace takes a letter back.")),
    hint: () => void (ready() && play({ type: "ask-hint" })),
  };
}
