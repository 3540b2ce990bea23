import type { GamePuzzle } from "@wordtangle/core";
import { puzzlesOf } from "@wordtangle/io/internal/library";
import type { SavedList } from "@wordtangle/io/library";
import { t } from "../../ui/words.ts";

/** A list's games as they would be shared now, numbered in the interface's language. */
export function titledGames(list: SavedList): GamePuzzle[] {
  return puzzlesOf(list, (title, place, count) =>
    title
      ? t("{title} ({place} of {count})", { title, place, count })
      : t("Game {place} of {count}", { place, count }),
  );
}
