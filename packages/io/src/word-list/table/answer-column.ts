import { type Message, message } from "@wordtangle/core";
import { type Choice, describeAll, listColumn, WORDS } from "./columns.ts";
import type { Role } from "./header-words.ts";
import type { Profile } from "./profile.ts";

const PROSE = 0.3;
const CLEAR_LEAD = 0.35;

/** The column of answers, and the doubt if others are as likely. */
export function pickAnswer(columns: readonly Profile[]): { choice: Choice; doubt?: Message } {
  const texts = fullestTexts(columns);
  if (texts.length === 0) return { choice: { column: likeliest(columns), why: "single-words" } };
  const withRole = (wanted: Role): Profile | undefined =>
    columns.find(({ role, fill }) => role === wanted && fill > 0);
  const named = withRole("answer") ?? withRole("word");
  // On flashcards the "answer" is often the definition.
  const isDefinition =
    named?.role === "answer" &&
    named.likeness < WORDS &&
    likeliest(texts).likeness > named.likeness + CLEAR_LEAD;
  if (named && !isDefinition) return { choice: { column: named, why: "name" } };
  const pool = named ? texts : preferred(texts, ({ role }) => role !== "clue");
  // A word that comes many times is still a better answer than the sentences beside it.
  const repeated =
    likeliest(pool).likeness < PROSE &&
    columns.find(({ repeats, isLabel, likeness }) => repeats && !isLabel && likeness >= WORDS);
  if (repeated) return { choice: { column: repeated, why: "single-words" } };
  return { choice: firstWithWords(pool), doubt: doubtAbout(pool, texts) };
}

/** Those that pass a test, or all of them if none does. */
function preferred(
  columns: readonly Profile[],
  test: (column: Profile) => boolean,
): readonly Profile[] {
  return columns.some(test) ? columns.filter(test) : columns;
}

/** The columns with text that are about as full as the fullest, without topics and asides. */
function fullestTexts(columns: readonly Profile[]): Profile[] {
  const texts = columns.filter(({ fill, isLabel }) => fill > 0 && !isLabel);
  const varied = preferred(texts, ({ repeats }) => !repeats);
  const pool = preferred(varied, ({ role, isRespelling }) => role !== "aside" && !isRespelling);
  const fullest = Math.max(...pool.map(({ fill }) => fill));
  return pool.filter(({ fill }) => fill >= fullest / 2);
}

function likeliest(columns: readonly Profile[]): Profile {
  return columns.reduce((best, column) => (column.likeness > best.likeness ? column : best));
}

/** People put the answers first, so a later column needs a clear lead. */
function firstWithWords(pool: readonly Profile[]): Choice {
  const first = pool[0]!;
  const best = likeliest(pool);
  const wordy = pool.filter(({ likeness }) => likeness >= WORDS);
  if (best.likeness >= first.likeness + CLEAR_LEAD || best.likeness > 2 * first.likeness) {
    return { column: wordy[0] ?? best, why: "single-words" };
  }
  const cleaner = wordy.find(({ unusable }) => first.unusable >= 5 + 4 * unusable);
  return cleaner && first.unusable > 0.03 * first.cells.length
    ? { column: cleaner, why: "fewer-numerals", over: first.index + 1 }
    : { column: first, why: "first-words" };
}

function doubtAbout(pool: readonly Profile[], texts: readonly Profile[]): Message | undefined {
  const columns = pool.map(listColumn);
  const wordy = pool.filter(({ likeness }) => likeness >= WORDS);
  if (wordy.length > 2 && wordy.length === texts.length) {
    const english = `Columns ${describeAll(wordy)} all hold words, and any of them could be the answers.`;
    return message("list.ambiguous-columns", { hold: "words", columns }, english);
  }
  if (pool.length === 1 || likeliest(pool).likeness >= 0.1) return undefined;
  const english = `Columns ${describeAll(pool)} hold long phrases, so none stands out as the answers.`;
  return message("list.ambiguous-columns", { hold: "phrases", columns }, english);
}
