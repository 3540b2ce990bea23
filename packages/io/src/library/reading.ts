import { messageOf } from "@wordtangle/core";
import { readWordList } from "../word-list/read.ts";
import { AmbiguousColumnsError, type ListEntry, type ReadList } from "../word-list/word-list.ts";
import { placeOf } from "./places.ts";
import {
  type ListReading,
  type ListRow,
  type ListSource,
  PLAIN_READING,
  type ReadingChoices,
  type UnreadRow,
} from "./saved-list.ts";
import { isOnlyAboutTiles } from "./spell-words.ts";

/** The parts of a list that come from its source. */
export interface ReadSource {
  readonly reading: ListReading;
  readonly rows: readonly ListRow[];
}

/**
 * Reads a word list into rows. Where the answers could be in any of several columns, there are no
 * rows, and the reading's `answerColumn` is `null`. Rejects as `readWordList` does otherwise.
 */
export async function readSource(
  source: ListSource,
  choices: ReadingChoices = {},
): Promise<ReadSource> {
  try {
    const options = { ...choices, file: source.name, forSpelling: true };
    const list = await readWordList(source.content, options);
    const reading = readingOf(list, choices);
    if (list.entries.length > 0) return { reading, rows: rowsOf(list, reading) };
    // No grid takes any of it, as with a list of formulas, so its rows are what can be spelt.
    const canSpell = ({ answer, clue, detail }: UnreadRow): boolean =>
      isOnlyAboutTiles(detail, { text: answer, clue });
    const skipped = reading.skipped.filter((unread) => !canSpell(unread));
    const rows = reading.skipped
      .filter(canSpell)
      .map(({ line, sheet, answer, clue }) => ({ line, sheet, text: answer, clue }));
    return { reading: { ...reading, skipped }, rows: numbered(rows, reading) };
  } catch (error) {
    if (!(error instanceof AmbiguousColumnsError)) throw error;
    const doubt = { columns: error.columns, notes: [messageOf(error.problems[0])] };
    const reading = { ...PLAIN_READING, ...doubt, choices, answerColumn: null, clueColumn: null };
    return { reading, rows: [] };
  }
}

function readingOf(list: ReadList, choices: ReadingChoices): ListReading {
  const { columns, answerColumn, clueColumn, encodings, sheets, language, title } = list;
  const { file, language: spoken, foldAccents, dropArticles, ...guesses } = list.guesses;
  return {
    ...PLAIN_READING,
    choices,
    guesses,
    columns,
    answerColumn,
    clueColumn,
    encodings,
    sheets,
    ...(title && { title }),
    ...(language && { language }),
    notes: list.noteDetails,
    warnings: list.warnings.filter(({ line }) => line === undefined).map(messageOf),
    skipped: list.skipped.map(({ line, sheet, text, answer, clue, detail }) => {
      return { line, ...(sheet && { sheet }), text, answer, clue, detail };
    }),
  };
}

function rowsOf({ entries, groups }: ReadList, reading: ListReading): ListRow[] {
  const groupOf = new Map<ListEntry, string>();
  for (const group of groups) for (const entry of group.entries) groupOf.set(entry, group.title);
  const rows = entries.map((entry) => {
    const { line, sheet, clue, partOfSpeech } = entry;
    // A grid takes the first of two alternatives, and Spell takes either.
    const text = entry.reading ? `${entry.reading} / ${entry.word}` : entry.text;
    const group = groupOf.get(entry);
    const about = { ...(group && { group }), ...(partOfSpeech && { partOfSpeech }) };
    return { line, sheet, text, clue, ...about };
  });
  return numbered(rows, reading);
}

/** Gives each row its id, and its place in the source. */
function numbered(
  rows: readonly (Omit<ListRow, "id"> & Pick<UnreadRow, "line" | "sheet">)[],
  reading: ListReading,
): ListRow[] {
  const onLine = new Map<string, number>();
  return rows.map(({ line, sheet, ...row }, at) => {
    const first = placeOf({ line, sheet }, reading);
    onLine.set(first, (onLine.get(first) ?? 0) + 1);
    return { id: at + 1, ...row, place: placeOf({ line, sheet }, reading, onLine.get(first)) };
  });
}
