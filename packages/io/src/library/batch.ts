import type { GamePuzzle } from "@wordtangle/core";
import { titleOf } from "@wordtangle/core/internal";
import type { ListRow, SavedList } from "./saved-list.ts";
import type { ListedWord } from "./spell-words.ts";

/** Games to hand out together. */
export interface Batch {
  /** There are none when no grid takes any of the words. */
  readonly puzzles: readonly GamePuzzle[];
  /** The title of their set, which also names their files. */
  readonly title: string;
  /** The week that they are from, if one is chosen. */
  readonly week: string | null;
  /** The game on show, of which pictures are made. */
  readonly shown?: GamePuzzle;
  /** Whether a word of the list goes out with these games, though no grid may have taken it. */
  covers(word: ListedWord): boolean;
}

/** The games that Create is showing in turn: every one, or those of a week. */
export interface Showing {
  readonly week: string | null;
  /** Their places among the list's games. */
  readonly places: readonly number[];
  /** The place of the one on show. */
  readonly index: number;
}

/** The titles of the weeks that have games. A list that is not divided has none. */
export function weeksOf({ made }: SavedList): string[] {
  const groups = [...new Set(made?.games.map(({ group }) => group))];
  return groups.length > 1 ? groups.flatMap((group) => group || []) : [];
}

/** Whether a row or a game is in the chosen week, as all are when none is chosen. */
export function isIn(week: string | null, { group }: Pick<ListRow, "group">): boolean {
  return week === null || group === week;
}

/** The games of a week, with the wanted one on show if it is among them. */
export function showingOf({ made }: SavedList, week: string | null, wanted: number): Showing {
  const games = made?.games ?? [];
  const own = [...games.keys()].filter((at) => isIn(week, games[at]!));
  const places = own.length > 0 ? own : [...games.keys()];
  return { week, places, index: places.includes(wanted) ? wanted : (places[0] ?? 0) };
}

/** The games that are showing, or only the one on show. */
export function batchOf(
  list: SavedList,
  all: readonly GamePuzzle[],
  { week, places, index }: Showing,
  onlyOne: boolean,
): Batch {
  const shown = all[index]!;
  const title = week ?? list.title.trim();
  if (!onlyOne) {
    const puzzles = places.map((at) => all[at]!);
    return { puzzles, title, week, shown, covers: (word) => isIn(week, word) };
  }
  const { group, rowIds } = list.made!.games[index]!;
  const covers: Batch["covers"] = ({ rowId }) => rowIds.some((id) => id === rowId);
  return { puzzles: [shown], title: titleOf(shown) ?? group ?? title, week, shown, covers };
}
