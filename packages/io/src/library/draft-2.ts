import { InputError, type Message, messageOf, type TanglePuzzle } from "@wordtangle/core";
import type { WordList } from "../word-list/word-list.ts";
import { readSource } from "./reading.ts";
import {
  type ListLayout,
  type ListReading,
  type ListRow,
  type ListSource,
  newList,
  PLAIN_READING,
  type ReadingChoices,
  type SavedList,
} from "./saved-list.ts";

/** The one draft that release 1's Create kept, under the key `draft-2`. */
export interface FirstDraft {
  readonly pasted: string;
  readonly list: {
    readonly source: ListSource & { readonly form?: Pick<ReadingChoices, "separator" | "header"> };
    readonly reading: Pick<WordList, "columns" | "clueColumn" | "notes" | "skipped"> & {
      readonly answerColumn: number | null;
    };
  } | null;
  readonly rows: readonly Pick<ListRow, "id" | "text" | "clue" | "suggestion">[];
  readonly title: string;
  readonly undos: number;
  readonly layout: Omit<ListLayout, "kind" | "byGroup" | "threads" | "language">;
  readonly keepsGrid: boolean;
  readonly made: {
    readonly games: readonly { puzzle: TanglePuzzle; rowIds: readonly number[] }[];
    readonly refused: Readonly<Record<number, string>>;
  } | null;
  readonly stale: boolean;
}

const worded = (sentence: string): Message => messageOf(sentence);

/** Release 1's draft as a list, with the very same words, clues, options and grids. */
export async function listFromDraft(draft: FirstDraft): Promise<SavedList> {
  const { pasted, rows, title, undos, keepsGrid, made, stale } = draft;
  const blank = newList();
  const refused = Object.entries(made?.refused ?? {}).map(([id, why]) => [id, worded(why)]);
  const list: SavedList = {
    ...blank,
    pasted,
    rows,
    title,
    keepsGrid,
    stale,
    layout: { ...blank.layout, ...draft.layout },
    settings: { ...blank.settings, undos },
    made: made && { games: made.games, refused: Object.fromEntries(refused) },
  };
  if (!draft.list) return list;
  const { name, content, form = {} } = draft.list.source;
  const { columns, answerColumn, clueColumn, notes, skipped } = draft.list.reading;
  const reading: ListReading = {
    ...PLAIN_READING,
    choices: form,
    columns,
    answerColumn,
    clueColumn,
    notes: notes.map(worded),
    skipped: skipped.map(({ reason, ...row }) => ({ ...row, detail: worded(reason) })),
  };
  const opened = { ...list, source: { name, content }, reading };
  return columns.length > 0 && answerColumn !== null ? withPlaces(opened) : opened;
}

/** The draft did not note what had been edited, so its rows are matched with the source's. */
async function withPlaces(
  list: SavedList & { source: ListSource; reading: ListReading },
): Promise<SavedList> {
  const { choices, answerColumn, clueColumn } = list.reading;
  const columns = { answerColumn: answerColumn!, clueColumn: clueColumn ?? "none" };
  const read = await readSource(list.source, { ...choices, ...columns }).catch((error) => {
    if (error instanceof InputError) return { rows: [] };
    throw error;
  });
  const unmatched = new Set<ListRow>(read.rows);
  const byText = new Map(read.rows.toReversed().map((row) => [row.text, row]));
  const rows = list.rows.map((row): ListRow => {
    // Rows were numbered as they were read.
    const numbered = read.rows[row.id - 1];
    const isNumbered = numbered?.text === row.text || (row.clue && numbered?.clue === row.clue);
    const original = isNumbered ? numbered : byText.get(row.text);
    if (!original || !unmatched.delete(original)) return row;
    const edited = (["text", "clue"] as const).filter((field) => row[field] !== original[field]);
    return { ...row, place: original.place, ...(edited.length > 0 && { edited }) };
  });
  const removed = [...unmatched].map(({ place }) => place!);
  return { ...list, rows, reading: { ...list.reading, removed } };
}
