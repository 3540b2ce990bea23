import { CLOSE_CALL, scoreOf } from "../score.ts";
import {
  mayBeEntry,
  type Row,
  type Settings,
  type Sheet,
  sampleOf,
  type Table,
} from "../tables/table.ts";
import { type Profile, profileColumns } from "./columns/profile.ts";
import { rankAnswers, rankClues } from "./columns/rank.ts";
import { type Outline, outlineOf } from "./rows/outline.ts";
import { multiLineEntries } from "./shapes/multi-line.ts";
import { keyedQuiz, quizSheet, typedQuiz } from "./shapes/quiz.ts";
import { severalEntriesToARow } from "./shapes/side-by-side.ts";

/** One way to read a sheet: as which table, with which rows for entries, and what its columns hold. */
export interface Reading {
  readonly table: Table;
  readonly outline: Outline;
  /** The first of the outline's rows. */
  readonly sample: readonly Row[];
  readonly columns: readonly Profile[];
  /** The column that would be the answers, if none were named. */
  readonly answers: Profile;
  readonly score: number;
}

/** The best reading of a sheet, and any that is nearly as good and gives other answers. */
export function bestReading(sheet: Sheet, settings: Settings): { best: Reading; rival?: Reading } {
  const [best, ...others] = sheet.tables
    .flatMap((table) => [...shapesOf(table, settings), table])
    .map((table) => readingOf(table, settings))
    .sort((a, b) => b.score - a.score);
  const taken = new Set(best!.answers.cells);
  const rival = others.find(
    ({ score, table, answers: { cells } }) =>
      score > best!.score - 2 * CLOSE_CALL &&
      !table.signs?.couldBePhrases &&
      table.guesses?.separator !== best!.table.guesses?.separator &&
      cells.filter((cell) => !taken.has(cell)).length > cells.length / 3,
  );
  return { best: best!, rival };
}

/** The table with one entry to each row, in each way that its rows may hold more or less than one. */
function shapesOf(table: Table, settings: Settings): Table[] {
  const sample = sampleOf(table.rows());
  return [severalEntriesToARow, multiLineEntries, quizSheet, typedQuiz, keyedQuiz].flatMap(
    (shape) => shape(table, sample, settings) ?? [],
  );
}

function readingOf(table: Table, settings: Settings): Reading {
  const outline = outlineOf(table, settings);
  const sample = sampleOf(outline.rows());
  const entries = sample.filter(mayBeEntry);
  const columns = profileColumns(
    entries.map(({ cells }) => cells),
    outline.names,
    table,
  );
  const [answers] = rankAnswers(columns);
  const [clues] = rankClues(columns, answers!.choice);
  // Columns count for less than the parting of the lines, which most of them depend on.
  const ofColumns = (answers!.score + Math.max(0, clues?.score ?? 0) / 2) / 2;
  const score = scoreOf(table.signs ?? {}) + outline.score + ofColumns;
  return { table, outline, sample, columns, answers: answers!.choice, score };
}
