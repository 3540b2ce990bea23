import { splitLetters, upperLetters } from "@wordtangle/core";
import { shownLetters } from "@wordtangle/core/internal";
import { lazy } from "../../ui/lazy.tsx";
import { t, tn } from "../../ui/words.ts";
import { artTile } from "../common/art-tile.tsx";
import type { WebDaily } from "../common/web-game.ts";

/** Jumble's entry in the table of games. Its picture is MIX, with two letters about to swap. */
export const jumble: WebDaily<"jumble"> = {
  get name() {
    return t("Jumble");
  },
  get dailyName() {
    return t("Daily Jumble");
  },
  moreRoute: "#/jumble",
  Art: () => (
    <svg class="art" viewBox="0 0 90 90" aria-hidden="true">
      <path
        d="M16 26C26 4 64 4 74 26m-9-3 9 3 3-9M74 64C64 86 26 86 16 64m9 3-9-3-3 9"
        stroke-width={3}
      />
      {artTile("X", 15, 45, true, -10)}
      {artTile("I", 45, 45, false)}
      {artTile("M", 75, 45, false, 10)}
    </svg>
  ),
  Board: lazy(() => import("./jumble-board.tsx"), "playing"),
  lessons: () => import("./lessons.ts"),
  title: () => t("Jumble"),
  teaser: ({ scrambled, par }) => ({
    title: tn("1 letter", "{count} letters", { count: splitLetters(scrambled).length }),
    detail: t("Solve it in {par}", { par: par ?? "?" }),
  }),
  reminder: (playthrough) =>
    shownLetters(playthrough.getView())
      .flatMap((letter) => upperLetters(letter))
      .join(" "),
};
