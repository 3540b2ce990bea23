import {
  AmbiguousColumnsError,
  formatProblem,
  isGameFile,
  parseGameFile,
  parseWordList,
  type WordListOptions,
} from "@wordtangle/io";
import type { Draft, ListSource } from "./draft.ts";

/** The part of a draft that comes from its source. */
export type Opened = Pick<Draft, "list" | "rows" | "title" | "keepsGrid" | "made" | "stale">;

/** The author's choice of columns. */
export type Columns = Pick<WordListOptions, "answerColumn" | "clueColumn">;

/** Reads a game file, to keep its grid, or else a word list. Throws an `InputError`. */
export function readSource(source: ListSource, columns: Columns = {}): Opened {
  return isGameFile(source.content) ? openGame(source) : openList(source, columns);
}

function openGame(source: ListSource): Opened {
  const { puzzle, warnings } = parseGameFile(source.content, source.name);
  const rows = puzzle.rounds.map(({ answer, hint }, at) => ({
    id: at + 1,
    text: answer,
    clue: hint,
  }));
  const notes = warnings.map((warning) => formatProblem(source.name, warning));
  const reading = { columns: [], answerColumn: 1, clueColumn: 2, notes, skipped: [] };
  return {
    list: { source, reading },
    rows,
    title: puzzle.title ?? "",
    keepsGrid: true,
    made: { games: [{ puzzle, rowIds: rows.map(({ id }) => id) }], refused: {} },
    stale: false,
  };
}

function openList(source: ListSource, columns: Columns): Opened {
  const unmade = { keepsGrid: false, made: null };
  try {
    const options = { ...source.form, ...columns, file: source.name };
    const { entries, title = "", ...reading } = parseWordList(source.content, options);
    const rows = entries.map(({ text, clue }, at) => ({ id: at + 1, text, clue }));
    return { ...unmade, list: { source, reading }, rows, title, stale: true };
  } catch (error) {
    if (!(error instanceof AmbiguousColumnsError)) throw error;
    const reading = {
      columns: error.columns,
      answerColumn: null,
      clueColumn: null,
      notes: [error.reason],
      skipped: [],
    };
    return { ...unmade, list: { source, reading }, rows: [], title: "", stale: false };
  }
}
