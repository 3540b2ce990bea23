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
} from "./saved-list.ts";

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
    return { reading, rows: rowsOf(list, reading) };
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
  const onLine = new Map<string, number>();
  return entries.map((entry, at) => {
    const line = placeOf(entry, reading);
    onLine.set(line, (onLine.get(line) ?? 0) + 1);
    const { clue, partOfSpeech } = entry;
    // A grid takes the first of two alternatives, and Spell takes either.
    const text = entry.reading ? `${entry.reading} / ${entry.word}` : entry.text;
    const group = groupOf.get(entry);
    const about = { ...(group && { group }), ...(partOfSpeech && { partOfSpeech }) };
    return { id: at + 1, text, clue, ...about, place: placeOf(entry, reading, onLine.get(line)) };
  });
}
