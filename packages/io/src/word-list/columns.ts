import { printable, quoted } from "../text/printable.ts";
import { FileError } from "../text/problem.ts";
import { nameKey, type Role } from "./header-words.ts";
import type { Profile } from "./profile.ts";
import type { Settings } from "./table.ts";
import { AmbiguousColumnsError, type WordList } from "./word-list.ts";

/** A column, and the reason for picking it, worded to follow its description. */
export interface Pick {
  readonly column: Profile;
  readonly why: string;
}

const WORDS = 0.6;
const PROSE = 0.3;
const CLEAR_LEAD = 0.35;
const AS_ASKED = "as asked";
const MOST_LIKE_WORDS = "which looks most like single words";
const BY_NAME = "going by its name";

/** The columns as an author sees them. */
export function listColumns(columns: readonly Profile[]): WordList["columns"] {
  return columns.map(({ index, name, cells }) => ({
    number: index + 1,
    name: name && printable(name),
    sample: printable((cells.find(Boolean) ?? "").slice(0, 80)),
  }));
}

/** A column in a sentence: `2 ("Meaning")`, or `2 ("a small pet", …)` when it has no name. */
export function describe({ index, name, cells }: Profile): string {
  const first = cells.find(Boolean);
  if (name) return `${index + 1} (${quoted(name)})`;
  return `${index + 1} (${first ? `${quoted(first)}, …` : "empty"})`;
}

function describeAll(columns: readonly Profile[]): string {
  const shown = columns.slice(0, 8).map(describe);
  return new Intl.ListFormat("en-GB").format(columns.length > 8 ? [...shown, "more"] : shown);
}

/** Picks the columns of answers and of clues. With `guess`, a doubt never stops the reading. */
export function pickColumns(
  columns: readonly Profile[],
  options: Settings,
  guess: boolean,
): { answer: Pick; clue: Pick | null } {
  const { file, answerColumn, clueColumn } = options;
  const noClues = String(clueColumn).toLowerCase() === "none";
  const askedAnswer = answerColumn === undefined ? null : findColumn(columns, answerColumn, file);
  const askedClue =
    clueColumn === undefined || noClues ? null : findColumn(columns, clueColumn, file);
  const others = columns.filter((column) => column !== askedClue);
  if (askedClue && (askedAnswer === askedClue || others.length === 0)) {
    throw new FileError(
      file,
      `Column ${describe(askedClue)} cannot hold both the answers and the clues.`,
    );
  }
  const { doubt, ...answer } = askedAnswer
    ? { column: askedAnswer, why: AS_ASKED, doubt: undefined }
    : pickAnswer(others);
  if (doubt && !guess) throw new AmbiguousColumnsError(file, doubt, listColumns(columns));
  if (askedClue) return { answer, clue: { column: askedClue, why: AS_ASKED } };
  return { answer, clue: noClues ? null : pickClue(columns, answer.column) };
}

function findColumn(columns: readonly Profile[], wanted: string | number, file: string): Profile {
  const text = String(wanted).trim();
  const found = /^\d+$/.test(text)
    ? columns[Number(text) - 1]
    : columns.find(({ name }) => name !== null && nameKey(name) === nameKey(text));
  if (found) return found;
  throw new FileError(
    file,
    `There is no column ${quoted(text)}. Counting from 1, the list has ${describeAll(columns)}.`,
  );
}

/** The columns with text that are about as full as the fullest, without topics if there are others. */
function fullestTexts(columns: readonly Profile[]): Profile[] {
  const texts = columns.filter(({ fill, isLabel }) => fill > 0 && !isLabel);
  const varied = texts.filter(({ repeats }) => !repeats);
  const pool = varied.length > 0 ? varied : texts;
  const fullest = Math.max(...pool.map(({ fill }) => fill));
  return pool.filter(({ fill }) => fill >= fullest / 2);
}

function likeliest(columns: readonly Profile[]): Profile {
  return columns.reduce((best, column) => (column.likeness > best.likeness ? column : best));
}

function pickAnswer(columns: readonly Profile[]): Pick & { doubt?: string } {
  const texts = fullestTexts(columns);
  if (texts.length === 0) return { column: likeliest(columns), why: MOST_LIKE_WORDS };
  const withRole = (wanted: Role): Profile | undefined =>
    columns.find(({ role, fill }) => role === wanted && fill > 0);
  const named = withRole("answer") ?? withRole("word");
  // On flashcards the "answer" is often the definition.
  const isDefinition =
    named?.role === "answer" &&
    named.likeness < WORDS &&
    likeliest(texts).likeness > named.likeness + CLEAR_LEAD;
  if (named && !isDefinition) return { column: named, why: BY_NAME };
  const unnamed = texts.filter(({ role }) => role !== "clue");
  const pool = named || unnamed.length === 0 ? texts : unnamed;
  const first = pool[0]!;
  const best = likeliest(pool);
  const wordy = pool.filter(({ likeness }) => likeness >= WORDS);
  if (best.likeness < PROSE) {
    // A word that comes many times is still a better answer than the sentences beside it.
    const repeated = columns.find(
      ({ repeats, isLabel, likeness }) => repeats && !isLabel && likeness >= WORDS,
    );
    if (repeated) return { column: repeated, why: MOST_LIKE_WORDS };
  }

  let doubt: string | undefined;
  if (wordy.length > 2 && wordy.length === texts.length) {
    doubt = `Columns ${describeAll(wordy)} all hold words, and any of them could be the answers.`;
  } else if (pool.length > 1 && best.likeness < 0.1) {
    doubt = `Columns ${describeAll(pool)} hold long phrases, so none stands out as the answers.`;
  }
  if (best.likeness >= first.likeness + CLEAR_LEAD || best.likeness > 2 * first.likeness) {
    return { column: wordy[0] ?? best, why: MOST_LIKE_WORDS, doubt };
  }
  const cleaner = wordy.find(({ unusable }) => first.unusable >= 5 + 4 * unusable);
  if (cleaner && first.unusable > 0.03 * first.cells.length) {
    const why = `since column ${first.index + 1} has values that are not words`;
    return { column: cleaner, why, doubt };
  }
  return { column: first, why: "the first one with words", doubt };
}

function pickClue(columns: readonly Profile[], answer: Profile): Pick | null {
  const others = columns.filter((column) => column !== answer && column.fill > 0);
  // "Indice" is French for a clue, and Spanish for an index.
  const named = others.find(
    ({ role, isLabel, name }) => role === "clue" && !(isLabel && nameKey(name!) === "indice"),
  );
  if (named) return { column: named, why: BY_NAME };
  const texts = fullestTexts(others);
  const fair = texts.filter((column) => !givesAway(column, answer));
  const prose = fair.find(({ likeness }) => likeness < WORDS);
  if (prose) return { column: prose, why: "which reads most like clues" };
  const column = fair.find(({ index }) => index > answer.index) ?? fair[0] ?? texts[0];
  return column ? { column, why: "the nearest one with text" } : null;
}

/** Whether most of a column's values contain the answer, as example sentences do. */
function givesAway(column: Profile, answer: Profile): boolean {
  const telling = column.cells.filter((cell, row) => {
    const word = answer.cells[row]!.slice(0, 100).toLowerCase();
    return word !== "" && cell.toLowerCase().includes(word);
  });
  return telling.length > (column.fill * column.cells.length) / 2;
}
