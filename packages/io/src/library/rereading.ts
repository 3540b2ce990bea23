import { defaultTitle } from "../text/file-names.ts";
import { drawingsOf } from "./drawings.ts";
import { columnsAt, lineOf, placeOf } from "./places.ts";
import { changedRow, type RowChange, rowOfUnread, unreadPlace } from "./rows.ts";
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
  const edits = work.filter(({ place }) => place);
  const additions = work.filter(({ place }) => !place);
  const removed = list.reading?.removed ?? [];
  const gone = new Set(removed);
  const { rows: read, skipped } = withMended(fresh, edits, gone);
  const edited = withEdits(read, edits, fresh.reading, gone);
  const added = withAdded(edited.rows, additions, fresh.reading);
  const rows = added.rows.map((row, at) => ({ ...withOwnColumns(row, fresh.reading), id: at + 1 }));
  const aside = [...edited.aside, ...added.aside].map((row) => withOwnColumns(row, fresh.reading));
  // A reading that waits for a choice of column does not name the sheets.
  const { sheets } =
    fresh.reading.answerColumn === null ? (list.reading ?? fresh.reading) : fresh.reading;
  const reading = { ...fresh.reading, sheets, skipped, removed, aside };
  const title = titleAfter(list, reading);
  const drawings = drawingsOf(list);
  return { ...list, title, reading, rows, keepsGrid: false, made: null, drawings, stale: true };
}

/** The author's own title stays. One that the source or its name gave follows the new reading. */
function titleAfter({ title, source, reading }: SavedList, next: ListReading): string {
  const named = titleFromName(source);
  const wasGiven = title === (reading?.title ?? "") || (named !== "" && title === named);
  if (!wasGiven) return title;
  return next.title ?? (title === "" ? "" : named);
}

/** The author's work: edited and added rows, each with the columns that it was written for and where it stood. */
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
function withOwnColumns({ columns, ...row }: ListRow, reading: ListReading): ListRow {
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

/** The source's rows, and as rows too the lines that it could not use but the author put right. */
function withMended(
  { reading, rows: read }: Parameters<typeof withReading>[1],
  edits: readonly ListRow[],
  removed: ReadonlySet<string>,
): { rows: ListRow[]; skipped: UnreadRow[] } {
  const changesAnswer = (edit: ListRow) =>
    edit.edited?.some((field) => fieldFor(field, edit, reading) === "text");
  const mended = new Set(edits.filter(changesAnswer).map(({ place }) => place));
  const taken = new Set(read.map(({ place }) => place));
  const rows = [...read];
  const skipped: UnreadRow[] = [];
  for (const unread of reading.skipped) {
    if (removed.has(unreadPlace(unread))) continue;
    const place = placeOf(unread, reading);
    // Only the first entry on a line can have the line's place.
    const isFirst = !taken.has(place);
    taken.add(place);
    if (isFirst && mended.has(place)) {
      const { row, at } = rowOfUnread(unread, rows, reading);
      rows.splice(at, 0, { ...row, id: 0, place });
    } else if (!isFirst || !removed.has(place)) skipped.push(unread);
  }
  return { rows, skipped };
}

/** Rows with the author's edits and removals. Edits that have no row or column wait aside. */
function withEdits(
  rows: readonly ListRow[],
  edits: readonly ListRow[],
  reading: ListReading,
  removed: ReadonlySet<string>,
): { rows: ListRow[]; aside: ListRow[] } {
  const isKept = ({ place }: ListRow): boolean => !removed.has(place!);
  const byPlace = new Map(rows.filter(isKept).map((row) => [row.place, row]));
  const aside: ListRow[] = [];
  for (const edit of edits.filter(isKept)) {
    let row = byPlace.get(edit.place);
    const waiting: (keyof RowChange)[] = [];
    for (const field of edit.edited ?? []) {
      const target = fieldFor(field, edit, reading);
      if (row && target) row = changedRow(row, { [target]: edit[field] ?? "" });
      else waiting.push(field);
    }
    if (edit.suggestion && row?.text === edit.text) row = { ...row, suggestion: edit.suggestion };
    if (row) byPlace.set(edit.place, row);
    if (waiting.length > 0) aside.push({ ...edit, edited: waiting });
  }
  return { rows: [...byPlace.values()], aside };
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
    under
      .get(above)!
      .push(turnedTo({ ...row, ...(group && { group }) }, columnsAt(reading, after)));
  }
  const rows = read.flatMap((row) => [row, ...(under.get(row) ?? [])]);
  return { rows: [...rows, ...(under.get(undefined) ?? [])], aside };
}

/** An added row, turned round if either of its columns is now read as the other. */
function turnedTo(row: ListRow, to: ListRow["columns"]): ListRow {
  const { text, clue, columns: from } = row;
  if (!from || !to || (to.text !== from.clue && to.clue !== from.text)) return row;
  const columns = { text: from.clue ?? to.text, clue: from.text };
  return { ...row, text: clue, clue: text, suggestion: undefined, columns };
}
