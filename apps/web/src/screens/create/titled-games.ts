import type { GamePuzzle, Message } from "@wordtangle/core";
import { puzzlesOf } from "@wordtangle/io/internal/library";
import { titleWarnings } from "@wordtangle/io/internal/make";
import type { SavedList } from "@wordtangle/io/library";
import { t } from "../../ui/words.ts";
import { hasOption } from "./game-views.tsx";

/** A list's games as they would be shared now, numbered in the interface's language. */
export function titledGames(list: SavedList): GamePuzzle[] {
  return puzzlesOf(list, (title, place, count) =>
    title
      ? t("{title} ({place} of {count})", { title, place, count })
      : t("Game {number} of {count}", { number: place, count }),
  );
}

/** The titles that give away a hidden word. The list's own is seen when its games go out as a set. */
export function warningsOfTitles(list: SavedList): Message[] {
  return hasOption(list.layout, "hidden-word") ? titleWarnings(titledGames(list), list.title) : [];
}
