import { type GamePuzzle, InputError } from "@wordtangle/core";
import type { SavedList } from "@wordtangle/io/library";
import { t } from "../../ui/words.ts";
import { partsOf } from "./game-parts.ts";

/** Games to hand out together. */
export interface Batch {
  readonly puzzles: readonly GamePuzzle[];
  /** The title of their set, which also names their files. */
  readonly title: string;
  /** The game on show, of which pictures are made. */
  readonly shown: GamePuzzle;
}

/** What each way of handing out is given. */
export interface BatchDialogProps {
  readonly batch: Batch;
  readonly onClose: () => void;
}

/** Every game, those of the week on show, or the game on show alone. */
export type Scope = "all" | "group" | "one";

/** A page's memory has to hold every file of a batch at once. */
const MOST_GAMES = 500;

/** The scopes that differ from one another, while a game is on show. */
export function scopesOf({ made }: SavedList, index: number): Scope[] {
  const { games } = made!;
  if (games.length === 1) return ["all"];
  const { group } = games[index]!;
  const inGroup = games.filter((game) => game.group === group).length;
  if (!group || inGroup === games.length) return ["all", "one"];
  return inGroup === 1 ? ["all", "group"] : ["all", "group", "one"];
}

/** The games in a scope. */
export function batchOf(
  list: SavedList,
  all: readonly GamePuzzle[],
  index: number,
  scope: Scope,
): Batch {
  const { games } = list.made!;
  const [shown, group] = [all[index]!, games[index]!.group];
  const title = list.title.trim();
  if (scope === "all") return { puzzles: all, title, shown };
  if (scope === "group") {
    return { puzzles: all.filter((_, at) => games[at]!.group === group), title: group!, shown };
  }
  return { puzzles: [shown], title: partsOf(shown).title(shown) ?? group ?? title, shown };
}

/** Throws an `InputError` for a batch that is too large. */
export function requireFewEnough({ puzzles }: Batch): void {
  if (puzzles.length <= MOST_GAMES) return;
  throw new InputError(
    t("The limit is {limit} games at once. Hand them out one at a time, or shorten the list.", {
      limit: MOST_GAMES,
    }),
  );
}
