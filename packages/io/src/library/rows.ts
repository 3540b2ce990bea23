import { lineOf, placeOf } from "./places.ts";
import type { ListReading, ListRow, SavedList, UnreadRow } from "./saved-list.ts";

/** The parts of a row that an author can change. */
export type RowChange = Partial<Pick<ListRow, NonNullable<ListRow["edited"]>[number]>>;

/** How `removed` notes an unread entry that was mended, and that shares its line with others. */
export const unreadPlace = ({ line, text }: UnreadRow): string => `unread:${line}:${text}`;

/** A row with a change, marked so that reading the source again keeps it. */
export function changedRow(row: ListRow, change: RowChange): ListRow {
  const fields = Object.keys(change) as (keyof RowChange)[];
  const edited = [...new Set([...(row.edited ?? []), ...fields])];
  return { ...row, ...change, ...(row.place && { edited }) };
}

/** The list with a row changed, and marked so that reading the source again keeps the change. */
export function withRowChanged(list: SavedList, id: number, change: RowChange): SavedList {
  return { ...list, rows: list.rows.map((row) => (row.id === id ? changedRow(row, change) : row)) };
}

/** The list with rows of the author's own put in, by default at the end. They get new ids. */
export function withRowsAdded(
  list: SavedList,
  added: readonly Omit<ListRow, "id" | "place" | "edited">[],
  at: number = list.rows.length,
): SavedList {
  const first = list.rows.reduce((most, { id }) => Math.max(most, id), 0) + 1;
  const rows = added.map((row, order) => ({ ...row, id: first + order }));
  return { ...list, rows: [...list.rows.slice(0, at), ...rows, ...list.rows.slice(at)] };
}

/** The list without a row, which reading the source again will not bring back. */
export function withRowRemoved(list: SavedList, id: number): SavedList {
  const place = list.rows.find((row) => row.id === id)?.place;
  const rows = list.rows.filter((row) => row.id !== id);
  return { ...list, rows, reading: place ? removing(list.reading!, place) : list.reading };
}

/** The list with a line that could not be read added as a row, to be put right there. */
export function withUnreadRow(list: SavedList, unread: UnreadRow): SavedList {
  const reading = list.reading!;
  const skipped = reading.skipped.filter((other) => other !== unread);
  const place = placeOf(unread, reading);
  const { row } = rowOfUnread(unread, list.rows, reading);
  const { rows } = withRowsAdded(list, [row]);
  const taken = [...list.rows.map((each) => each.place), ...reading.removed];
  if ([...taken, ...skipped.map((other) => placeOf(other, reading))].includes(place)) {
    return { ...list, rows, reading: removing({ ...reading, skipped }, unreadPlace(unread)) };
  }
  // Alone on its line, it is an edit of that line, which another reading may well be able to read.
  const edit = changedRow({ ...rows.at(-1)!, place }, { text: row.text });
  return { ...list, rows: [...list.rows, edit], reading: { ...reading, skipped } };
}

/** A line that could not be read as a row, in the week of the row above it, and where it would stand. */
export function rowOfUnread(
  unread: UnreadRow,
  rows: readonly ListRow[],
  reading: ListReading,
): { row: Pick<ListRow, "text" | "clue" | "group">; at: number } {
  const { sheet, line } = lineOf(placeOf(unread, reading));
  const isOnSheet = ({ place }: ListRow): boolean =>
    Boolean(place) && lineOf(place).sheet === sheet;
  const above = rows.findLastIndex((row) => isOnSheet(row) && lineOf(row.place).line < line);
  const at = above < 0 ? Math.max(0, rows.findIndex(isOnSheet)) : above + 1;
  const group = rows[above < 0 ? at : above]?.group;
  return { row: { text: unread.answer, clue: unread.clue, ...(group && { group }) }, at };
}

function removing(reading: ListReading, place: string): ListReading {
  return { ...reading, removed: [...reading.removed, place] };
}
