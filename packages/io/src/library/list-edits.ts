import { printable } from "../text/printable.ts";
import { drawingsOf } from "./drawings.ts";
import { changedRow, withRowChanged, withRowRemoved, withRowsAdded } from "./rows.ts";
import type { ListLayout, ListRow, SavedList } from "./saved-list.ts";

/** The clue that players will see. */
export function clueOf({ clue, suggestion }: Pick<ListRow, "clue" | "suggestion">): string {
  return printable(clue).trim() || (suggestion ?? "");
}

/** Whether players would see a suggestion for this row. */
export function isSuggested({ clue, suggestion }: ListRow): boolean {
  return Boolean(suggestion) && !clue.trim();
}

/** The answers' language, as it was set or detected. */
export function languageOf({ layout, reading }: SavedList): string | undefined {
  const language = layout.language ?? reading?.language;
  return language === "und" ? undefined : language;
}

/** The titles of a list's weeks or units, in order; `""` stands for rows that are in none. */
export function groupsOf(rows: readonly ListRow[]): string[] {
  return [...new Set(rows.map(({ group = "" }) => group))];
}

/** The list with a row's word changed. What was known of the old word goes with it. */
export function withWord(list: SavedList, id: number, text: string): SavedList {
  const rows = withRowChanged(list, id, { text }).rows.map((row) =>
    row.id === id ? { ...row, suggestion: undefined } : row,
  );
  return { ...list, rows, stale: true };
}

/** The list with a row's clue changed. The games are made again only if that could alter them. */
export function withClue(list: SavedList, id: number, clue: string): SavedList {
  const { rows } = withRowChanged(list, id, { clue });
  const changed = rows.find((row) => row.id === id)!;
  // A word that was refused as a repeat is welcome once its clue differs.
  const word = changed.text.toLowerCase();
  const mayAdmit = rows.some(
    ({ id, text }) => list.made?.refused[id] && text.toLowerCase() === word,
  );
  const unsettled = !list.keepsGrid && (clueOf(changed) === "" || mayAdmit);
  return { ...list, rows, stale: list.stale || unsettled };
}

/** The list with the suggestions of the wanted rows as their own clues. Its games stay the same. */
export function withSuggestionsAccepted(
  list: SavedList,
  isWanted: (row: ListRow) => boolean,
): SavedList {
  const rows = list.rows.map((row) =>
    isSuggested(row) && isWanted(row) ? changedRow(row, { clue: clueOf(row) }) : row,
  );
  return { ...list, rows };
}

/** The list with pasted rows after a row and in its week, or in its place if it is blank. */
export function withPastedRows(
  list: SavedList,
  id: number,
  rows: readonly Pick<ListRow, "text" | "clue">[],
): SavedList {
  const here = list.rows.find((row) => row.id === id) ?? list.rows.at(-1);
  const added = rows.map((row) => ({ ...row, group: here?.group }));
  const longer = withRowsAdded(list, added, here ? list.rows.indexOf(here) + 1 : 0);
  const isBlank = here && !(here.text + here.clue).trim();
  return { ...(isBlank ? withRowRemoved(longer, here.id) : longer), stale: true };
}

/** The list with other options for its games. */
export function withLayout(list: SavedList, change: Partial<ListLayout>): SavedList {
  const layout = { ...list.layout, ...change };
  return { ...list, layout, drawings: drawingsOf(list), keepsGrid: false, stale: true };
}

/** The list with Young readers on or off. Games that came ready made keep their grids. */
export function withYoungReaders(list: SavedList, on: boolean): SavedList {
  const { young: _, ...others } = list.settings;
  const settings = on ? { ...others, young: true } : others;
  return { ...(list.keepsGrid ? list : withLayout(list, {})), settings };
}

/** The list as another game. Jumbles are plain, unless it has had the full game since it was opened. */
export function withKind(list: SavedList, kind: ListLayout["kind"]): SavedList {
  const { plain = list.layout.kind !== "jumble" } = list.layout;
  return withLayout(list, { kind, plain });
}

/** The list with a hidden word for one group's Thread. */
export function withHiddenWord(list: SavedList, group: string, word: string): SavedList {
  const others = list.layout.threads.filter((each) => each.group !== group);
  return withLayout(list, { threads: [...others, { group, word }] });
}

/** The list with a week or unit under another title. Two with one title become one. */
export function withGroupTitle(list: SavedList, group: string, title: string): SavedList {
  const threads = list.layout.threads.map((each) =>
    each.group === group ? { ...each, group: title } : each,
  );
  const rows = list.rows.map((row) =>
    (row.group ?? "") === group ? changedRow(row, { group: title }) : row,
  );
  return withLayout({ ...list, rows }, { threads });
}

/** Whether a week or unit has this title, on show or on a sheet whose work is waiting. */
export function hasGroup({ rows, reading, layout }: SavedList, title: string): boolean {
  return [...rows, ...(reading?.aside ?? []), ...layout.threads].some(
    ({ group = "" }) => group === title,
  );
}
