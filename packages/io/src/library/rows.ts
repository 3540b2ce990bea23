import type { ListGames, ListReading, ListRow, SavedList, UnreadRow } from "./saved-list.ts";

/** The parts of a row that an author can change. */
export type RowChange = Partial<Pick<ListRow, NonNullable<ListRow["edited"]>[number]>>;

const unreadPlace = ({ line, text }: UnreadRow): string => `unread:${line}:${text}`;

/** The list with a row changed, and marked so that reading the source again keeps the change. */
export function withRowChanged(list: SavedList, id: number, change: RowChange): SavedList {
  const fields = Object.keys(change) as (keyof RowChange)[];
  const changed = (row: ListRow): ListRow => ({
    ...row,
    ...change,
    ...(row.place && { edited: [...new Set([...(row.edited ?? []), ...fields])] }),
  });
  return { ...list, rows: list.rows.map((row) => (row.id === id ? changed(row) : row)) };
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
  const reading = removing(list.reading!, unreadPlace(unread));
  const skipped = reading.skipped.filter((other) => other !== unread);
  const above = list.rows.findLast(({ place }) => {
    const [, sheet, line] = /^(.*):(\d+):\d+$/s.exec(place ?? "") ?? [];
    return Number(line) < unread.line && (unread.sheet ?? sheet) === sheet;
  });
  const row = {
    text: unread.answer,
    clue: unread.clue,
    ...(above?.group && { group: above.group }),
  };
  return { ...withRowsAdded(list, [row]), reading: { ...reading, skipped } };
}

function removing(reading: ListReading, place: string): ListReading {
  return { ...reading, removed: [...reading.removed, place] };
}

/**
 * The list with a new reading of its source, and all of the author's work: a title, edited words
 * and clues, added rows and removed ones, and grids drawn by hand. An edited row that the new
 * reading lacks is set aside.
 */
export function withReading(
  list: SavedList,
  fresh: { readonly reading: ListReading; readonly rows: readonly ListRow[] },
): SavedList {
  const { removed = [], aside = [] } = list.reading ?? {};
  const gone = new Set(removed);
  const edits = new Map(
    [...aside, ...list.rows].filter(({ edited }) => edited).map((row) => [row.place, row]),
  );
  const read = fresh.rows
    .filter(({ place }) => !gone.has(place!))
    .map((row) => {
      const old = edits.get(row.place);
      edits.delete(row.place);
      if (!old) return row;
      const kept = Object.fromEntries(old.edited!.map((field) => [field, old[field] ?? ""]));
      return { ...row, ...kept, edited: old.edited };
    });
  const groups = new Set(read.map(({ group }) => group));
  const added = list.rows
    .filter(({ place }) => !place)
    .map((row) => (groups.has(row.group) ? row : { ...row, group: read.at(-1)?.group }));
  const rows = [...read, ...added].map((row, at) => ({ ...row, id: at + 1 }));
  const skipped = fresh.reading.skipped.filter((unread) => !gone.has(unreadPlace(unread)));
  // A reading that waits for a choice of column does not name the sheets.
  const { sheets } =
    fresh.reading.answerColumn === null ? (list.reading ?? fresh.reading) : fresh.reading;
  const reading = { ...fresh.reading, sheets, skipped, removed, aside: [...edits.values()] };
  const isOwnTitle = list.title !== (list.reading?.title ?? "");
  const title = isOwnTitle ? list.title : (reading.title ?? "");
  const made = sketchedGames(list, [...read, ...added]);
  return { ...list, title, reading, rows, keepsGrid: false, made, stale: true };
}

/** The games that were drawn by hand, pointing at these rows once they are numbered afresh. */
function sketchedGames({ rows, made }: SavedList, next: readonly ListRow[]): ListGames | null {
  const nameOf = ({ place, id }: ListRow): string | number => place ?? id;
  const nextIds = new Map(next.map((row, at) => [nameOf(row), at + 1]));
  const moved = new Map(rows.map((row) => [row.id, nextIds.get(nameOf(row))]));
  const games = (made?.games ?? [])
    .filter(({ sketch }) => sketch)
    .map((game) => ({ ...game, rowIds: game.rowIds.flatMap((id) => moved.get(id) ?? []) }));
  return games.length > 0 ? { games, refused: {} } : null;
}
