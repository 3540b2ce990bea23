import { printable, quoted } from "../text/printable.ts";
import { FileError } from "../text/problem.ts";
import { nameKey } from "./header-words.ts";
import type { Profile } from "./profile.ts";
import { AmbiguousColumnsError, type WordList, type WordListOptions } from "./word-list.ts";

/** A column, and the reason for picking it, worded to follow its description. */
export interface Pick {
  readonly column: Profile;
  readonly why: string;
}

const WORDS = 0.6;
const PROSE = 0.3;
const CLEAR_LEAD = 0.35;
const AS_ASKED = "as asked";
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
  options: WordListOptions & { file: string },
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

function pickAnswer(columns: readonly Profile[]): Pick & { doubt?: string } {
  const used = columns.filter(({ fill }) => fill > 0);
  const texts = used.filter(({ isLabel }) => !isLabel);
  const fullest = Math.max(...texts.map(({ fill }) => fill));
  const candidates = texts.filter(({ fill }) => fill >= fullest / 2);
  const wordy = candidates.filter(({ likeness }) => likeness >= WORDS);

  const named =
    used.find(({ role }) => role === "answer") ?? used.find(({ role }) => role === "word");
  // On flashcards the "answer" is often the definition.
  if (named && (named.role === "word" || named.likeness >= PROSE || wordy.length === 0)) {
    return { column: named, why: BY_NAME };
  }
  const unnamed = candidates.filter(({ role }) => role !== "clue");
  const pool = named || unnamed.length === 0 ? candidates : unnamed;
  const [first] = pool;
  const best = (pool.length > 0 ? pool : used).reduce(
    (a, b) => (b.likeness > a.likeness ? b : a),
    first ?? used[0] ?? columns[0]!,
  );
  // One repeated word is still a better answer than the sentences beside it.
  const repeated = used.find(
    (column) => column.isLabel && column.role !== "label" && column.likeness >= WORDS,
  );
  if (!first) return { column: best, why: "the only one with words" };
  if (pool.length === 1) {
    if (first.likeness < PROSE && repeated)
      return { column: repeated, why: "which looks most like single words" };
    return { column: first, why: "the only one with words" };
  }

  const rivals = wordy.filter((column) => pool.includes(column));
  let doubt: string | undefined;
  if (rivals.length > 2 && rivals.length === candidates.length) {
    doubt = `Columns ${describeAll(rivals)} all hold words, and any of them could be the answers.`;
  } else if (best.likeness < 0.1) {
    doubt = `Columns ${describeAll(pool)} hold long phrases or numbers, so none stands out as the answers.`;
  }
  if (
    best.likeness >= first.likeness + CLEAR_LEAD ||
    (first.likeness < PROSE && best.likeness >= 2 * first.likeness)
  ) {
    const column = rivals[0] ?? best;
    return { column, why: "which looks most like single words", doubt };
  }
  const cleaner = rivals.find(({ unusable }) => first.unusable >= 5 + 4 * unusable);
  if (cleaner && first.unusable > 0.03 * first.cells.length) {
    return {
      column: cleaner,
      why: `since column ${first.index + 1} has values that are not words`,
      doubt,
    };
  }
  return { column: first, why: "the first one with words", doubt };
}

function pickClue(columns: readonly Profile[], answer: Profile): Pick | null {
  const others = columns.filter((column) => column !== answer && column.fill > 0);
  const named = others.find(
    ({ role, likeness, isLabel, name }) =>
      // "Indice" is French for a clue, and Spanish for an index.
      role === "clue" && !(isLabel && likeness === 0 && nameKey(name!) === "indice"),
  );
  if (named) return { column: named, why: BY_NAME };
  const texts = others.filter(
    ({ isLabel, role, likeness }) =>
      !isLabel || (role !== "label" && likeness > 0 && likeness < WORDS),
  );
  const fullest = Math.max(...texts.map(({ fill }) => fill));
  const full = texts.filter(({ fill }) => fill >= fullest / 2);
  const fair = full.filter((column) => !givesAway(column, answer));
  const prose = fair.find(({ likeness }) => likeness < PROSE);
  const column = prose ?? fair.find(({ index }) => index > answer.index) ?? fair[0] ?? full[0];
  if (!column) return null;
  return { column, why: prose ? "which reads like definitions" : "the next one with text" };
}

/** Whether most of a column's values contain the answer, as example sentences do. */
function givesAway(column: Profile, answer: Profile): boolean {
  const telling = column.cells.filter((cell, row) => {
    const word = answer.cells[row]!.slice(0, 100).toLowerCase();
    return word !== "" && cell.toLowerCase().includes(word);
  });
  return telling.length > (column.fill * column.cells.length) / 2;
}
