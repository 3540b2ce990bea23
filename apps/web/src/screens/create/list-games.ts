import { checkCaption, type GamePuzzle, type Message } from "@wordtangle/core";
import { printable } from "@wordtangle/io";
import type { SavedList } from "@wordtangle/io/library";
import { t } from "../../ui/words.ts";
import { partsOf } from "./game-parts.ts";
import { clueOf } from "./list-edits.ts";

/** The games as they would be shared now, with the latest clues, title and undo budget. */
export function puzzlesOf(list: SavedList): GamePuzzle[] {
  const games = list.made?.games ?? [];
  // Until the games have caught up with the rows, a row's clue may be for another word.
  const rows = new Map(list.stale ? [] : list.rows.map((row) => [row.id, row]));
  const [counts, seen] = [new Map<unknown, number>(), new Map<unknown, number>()];
  for (const { group } of games) counts.set(group, (counts.get(group) ?? 0) + 1);
  return games.map(({ puzzle, rowIds, group }) => {
    seen.set(group, (seen.get(group) ?? 0) + 1);
    const parts = partsOf(puzzle);
    const name = (group || printable(list.title)).trim();
    const isOwn = list.keepsGrid && games.length > 1;
    const title = isOwn
      ? parts.title(puzzle)
      : numbered(name, seen.get(group)!, counts.get(group)!);
    const words = rowIds.map((id) => {
      const row = rows.get(id);
      return row && { clue: clueOf(row), link: row.link?.trim() };
    });
    return parts.dress(puzzle, { words, title: title ?? "", undos: list.settings.undos });
  });
}

function numbered(title: string, place: number, count: number): string {
  if (count === 1) return title;
  return title
    ? t("{title} ({place} of {count})", { title, place, count })
    : t("Game {place} of {count}", { place, count });
}

/** Why the games cannot be handed out as they are, and the place of the row to blame, if any. */
export type Obstacle = { readonly at?: number; readonly why: Message | "empty-clue" };

/** A title or a clue that was emptied, or edited past its limit, after the games were made. */
export function obstacleIn(list: SavedList, puzzles: readonly GamePuzzle[]): Obstacle | undefined {
  const tooLong = (caption: "title" | "clue", text = ""): Message | null =>
    checkCaption(caption, text.trim());
  for (const title of [list.title, ...puzzles.map((puzzle) => partsOf(puzzle).title(puzzle))]) {
    const why = tooLong("title", title);
    if (why) return { why };
  }
  // A game from a file or a link may never have had a clue for some word.
  const clued = new Set(
    list.made?.games.flatMap(({ puzzle, rowIds }) => {
      const words = partsOf(puzzle).words(puzzle);
      return rowIds.filter((_, at) => words[at]?.clue);
    }),
  );
  for (const [at, row] of list.rows.entries()) {
    if (list.made?.refused[row.id]) continue;
    const why = tooLong("clue", row.clue) ?? tooLong("clue", row.link);
    if (why) return { at, why };
    if (clued.has(row.id) && !clueOf(row)) return { at, why: "empty-clue" };
  }
  return undefined;
}
