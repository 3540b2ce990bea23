import { lazy } from "../../ui/lazy.tsx";
import { t } from "../../ui/words.ts";
import { artTile } from "../common/art-tile.tsx";
import type { WebGame } from "../common/web-game.ts";

/** Spell's entry in the table of games. Its picture is ABC, settling on a line. */
export const spell: WebGame<"spell"> = {
  get name() {
    return t("Spelling test");
  },
  Art: () => (
    <svg class="art" viewBox="0 0 90 90" aria-hidden="true">
      <path d="M4 74h82" stroke-width={3} />
      {artTile("A", 15, 54, false)}
      {artTile("B", 45, 54, false)}
      {artTile("C", 75, 30, true, 22)}
    </svg>
  ),
  Board: lazy(() => import("./spell-board.tsx"), "spelling"),
  title: (puzzle) => puzzle.title || spell.name,
  reminder: (playthrough) => playthrough.getView().clue,
};
