import { defaultTitle } from "../text/file-names.ts";
import { drawingsOf } from "./drawings.ts";
import { columnsAt, lineOf, placeOf } from "./places.ts";
import { changedRow, rowOfUnread, unreadPlace } from "./rows.ts";
import type { ListReading, ListRow, ListSource, SavedList, UnreadRow } from "./saved-list.ts";

const CELLS = ["text", "clue"] as const;

/** The title of a list whose file gives none. Pasted text has no name of its own. */
export function titleFromName(source: ListSource | null): string {
  return source && typeof source.content !== "string" ? defaultTitle(source.name) : "";
}

/**
 * The list with a new reading of its source, and all of the author's work: a title, edited words
 * and clues, added rows and removed ones, and grids drawn by hand. An edit belongs to its column of
 * the source, so it moves when the columns are swapped. Work that the new reading has no place for
 * is set aside.
 */
export function withReading(
  list: SavedList,
  fresh: { readonly reading: ListReading; readonly rows: readonly ListRow[] },
): SavedList {
  const work = workIn(list);
  const removed = list.reading?.removed ?? [];
  const edited = withEdits(
    fresh,
    work.filter(({ place }) => place),
    new Set(removed),
  );
  const added = withAdded(
    edited.rows,
    work.filter(({ place }) => !place),
    fresh.reading,
  );
  const rows = added.rows.map((row, at) => ({ ...settled(row, fresh.reading), id: at + 1 }));
  const aside = [...edited.aside, ...added.aside].map((row) => settled(row, fresh.reading));
  // A reading that waits for a choice of column does not name the sheets.
  const { sheets } =
    fresh.reading.answerColumn === null ? (list.reading ?? fresh.reading) : fresh.reading;
  const reading = { ...fresh.reading, sheets, skipped: edited.skipped, removed, aside };
  const named = titleFromName(list.source);
  const isOwnTitle = list.title !== (list.reading?.title ?? "") && (!named || list.title !== named);
  const title = isOwnTitle ? list.title : (reading.title ?? (list.title && named));
  const drawings = drawingsOf(list);
  return { ...list, title, reading, rows, keepsGrid: false, made: null, drawings, stale: true };
}

/** The edited and added rows, each with the columns that it was written for and where it stood. */
function workIn({ rows, reading }: SavedList): ListRow[] {
  // An added row stands under the last source row of its week, or failing that under the first.
  const above = new Map(
    rows.toReversed().flatMap(({ group, place }) => (place ? [[group, place]] : [])),
  );
  const shown = rows.flatMap((row) => {
    if (!row.place) return [{ ...row, after: above.get(row.group) }];
    above.set(row.group, row.place);
    return row.edited ? [row] : [];
  });
  return [...(reading?.aside ?? []), ...shown].map((row) => ({
    ...row,
    columns: row.columns ?? columnsAt(reading, row.place ?? row.after),
  }));
}

/** A row notes its columns only where they are not the reading's. */
function settled({ columns, ...row }: ListRow, reading: ListReading): ListRow {
  const own = columnsAt(reading, row.place ?? row.after);
  const isAlike = CELLS.every((cell) => columns?.[cell] === own?.[cell]);
  return !columns || isAlike ? row : { ...row, columns };
}

/** The field that an edit goes to under this reading; none if its column is not being read. */
function fieldFor<Field extends string>(field: Field, edit: ListRow, reading: ListReading) {
  const [from, to] = [edit.columns, columnsAt(reading, edit.place)];
  const cell = CELLS.find((each) => each === field);
  return cell && from && to ? CELLS.find((each) => to[each] === from[cell]) : field;
}

/** The source's rows with the author's edits, and without the rows that were taken out. */
function withEdits(
  { reading, rows: read }: Parameters<typeof withReading>[1],
  edits: readonly ListRow[],
  removed: ReadonlySet<string>,
): { rows: ListRow[]; aside: ListRow[]; skipped: UnreadRow[] } {
  const rows = [...read];
  const mended = new Set(
    edits.flatMap((edit) =>
      edit.edited?.some((field) => fieldFor(field, edit, reading) === "text") ? edit.place : [],
    ),
  );
  const places = new Set(read.map(({ place }) => place));
  // A line that the reader cannot use is a row all the same, once its answer has been put right.
  const skipped = reading.skipped.filter((unread) => {
    const place = placeOf(unread, reading);
    if (removed.has(unreadPlace(unread))) return false;
    if (places.has(place)) return true;
    places.add(place);
    if (!mended.has(place)) return !removed.has(place);
    const { row, at } = rowOfUnread(unread, rows, reading);
    rows.splice(at, 0, { ...row, id: 0, place });
    return false;
  });

  const byPlace = new Map(
    rows.filter(({ place }) => !removed.has(place!)).map((row) => [row.place, row]),
  );
  const aside = edits.flatMap((edit) => {
    const edited = (edit.edited ?? []).filter((field) => {
      const [row, target] = [byPlace.get(edit.place), fieldFor(field, edit, reading)];
      if (row && target) byPlace.set(edit.place, changedRow(row, { [target]: edit[field] ?? "" }));
      return !row || !target;
    });
    const { suggestion, place } = edit;
    const row = byPlace.get(place);
    if (suggestion && row?.text === edit.text) byPlace.set(place, { ...row, suggestion });
    return edited.length > 0 && !removed.has(place!) ? [{ ...edit, edited }] : [];
  });
  return { rows: [...byPlace.values()], aside, skipped };
}

/** The rows with the author's own among them, each under the row that it followed and in its week. */
function withAdded(
  read: readonly ListRow[],
  added: readonly ListRow[],
  reading: ListReading,
): { rows: ListRow[]; aside: ListRow[] } {
  const byPlace = new Map(read.map((row) => [row.place, row]));
  const lastOfGroup = new Map(read.map((row) => [row.group, row]));
  const isOutOfSight = (place: string): boolean =>
    reading.answerColumn === null ||
    (reading.choices.sheet ?? lineOf(place).sheet) !== lineOf(place).sheet;
  const under = new Map<ListRow | undefined, ListRow[]>();
  const aside: ListRow[] = [];
  for (const each of added) {
    const { after, group: own, ...row } = each;
    if (after !== undefined && isOutOfSight(after)) {
      aside.push(each);
      continue;
    }
    const above = byPlace.get(after) ?? lastOfGroup.get(own) ?? (after ? read.at(-1) : undefined);
    const group = above ? above.group : own;
    if (!under.has(above)) under.set(above, []);
    under.get(above)!.push(facing({ ...row, ...(group && { group }) }, columnsAt(reading, after)));
  }
  const rows = read.flatMap((row) => [row, ...(under.get(row) ?? [])]);
  return { rows: [...rows, ...(under.get(undefined) ?? [])], aside };
}

/** An added row, turned round if either of its columns is now read as the other. */
function facing(row: ListRow, to: ListRow["columns"]): ListRow {
  const { text, clue, columns: from } = row;
  if (!from || !to || (to.text !== from.clue && to.clue !== from.text)) return row;
  const columns = { text: from.clue ?? to.text, clue: from.text };
  return { ...row, text: clue, clue: text, suggestion: undefined, columns };
}
