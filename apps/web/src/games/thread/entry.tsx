import { lazy } from "../../ui/lazy.tsx";
import { t } from "../../ui/words.ts";
import { artTile } from "../common/art-tile.tsx";
import type { WebDaily } from "../common/web-game.ts";

/** Thread's entry in the table of games. Its picture is AHA, pulled from tiles that fall away. */
export const thread: WebDaily<"thread"> = {
  get name() {
    return t("Thread");
  },
  get dailyName() {
    return t("Daily Thread");
  },
  moreRoute: "#/archive",
  Art: () => (
    <svg class="art" viewBox="0 0 90 90" aria-hidden="true">
      <path d="M15 15h30v30h43" stroke-width={9} />
      {artTile("A", 15, 15, true)}
      {artTile("H", 45, 15, true)}
      {artTile("A", 45, 45, true)}
      {artTile("S", 75, 15, false)}
      {artTile("E", 15, 48, false, -9)}
      {artTile("W", 66, 74, false, 22)}
    </svg>
  ),
  Board: lazy(() => import("./thread-board.tsx"), "playing"),
  lessons: () => import("./lessons.ts"),
  title: (puzzle) => puzzle.title || t("Thread"),
  teaser: () => ({ title: t("Find the link"), detail: t("6 clues, 1 secret") }),
  reminder: (playthrough) =>
    playthrough.getView().clues.find(({ state }) => state === "open")?.clue ??
    t("Only the thread is left"),
};
