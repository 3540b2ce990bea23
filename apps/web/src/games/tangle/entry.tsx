import { lazy } from "../../ui/lazy.tsx";
import { t, tn } from "../../ui/words.ts";
import { artTile } from "../common/art-tile.tsx";
import type { WebDaily } from "../common/web-game.ts";

const title: WebDaily<"tangle">["title"] = (puzzle) => puzzle.title || "WordTangle";

/** WordTangle's entry in the table of games. Its picture is PLAY, traced through a grid. */
export const tangle: WebDaily<"tangle"> = {
  name: "WordTangle",
  get dailyName() {
    return t("Daily WordTangle");
  },
  moreRoute: "#/themes",
  Art: () => (
    <svg class="art" viewBox="0 0 90 90" aria-hidden="true">
      <path d="M15 15v30h30v30" stroke-width={9} />
      {[..."PETLANOYS"].map((letter, at) =>
        artTile(letter, 15 + (at % 3) * 30, 15 + Math.floor(at / 3) * 30, "PLAY".includes(letter)),
      )}
    </svg>
  ),
  Board: lazy(() => import("./tangle-board.tsx"), "playing"),
  lessons: () => import("./lessons.ts"),
  title,
  teaser: (puzzle) => ({
    title: title(puzzle),
    detail: tn("1 word to trace", "{count} words to trace", { count: puzzle.rounds.length }),
  }),
  reminder: (playthrough) => playthrough.getView().clue,
};
