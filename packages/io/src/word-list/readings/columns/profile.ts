import { answerLikeness } from "../../answer.ts";
import { shareOf } from "../../collections.ts";
import { isGroupLabel } from "../../language/group-label.ts";
import { isPlaceholder, type Role, roleOf, rolesOfNames } from "../../language/header-words.ts";
import { partOfSpeechNamed } from "../../language/part-of-speech.ts";
import { EAST_ASIAN } from "../../language/writing.ts";
import { readCloze } from "../../tables/markup.ts";
import { MOST_COLUMNS, type Table } from "../../tables/table.ts";

/** What a sample shows of one column. */
export interface Profile {
  /** From 0. */
  readonly index: number;
  readonly name: string | null;
  readonly role: Role | null;
  /** The trimmed cell of each row in the sample. */
  readonly cells: readonly string[];
  /** The share of rows that have something in it. */
  readonly fill: number;
  /** The mean of its values' likeness to an answer. */
  readonly likeness: number;
  /** How many of its values could not be answers. */
  readonly unusable: number;
  /** Whether most are words with digits or signs, such as H2O, which can be spelt but fit no grid. */
  readonly holdsFormulas: boolean;
  /** Whether it holds numbers, levels, parts of speech and the like. */
  readonly isLabel: boolean;
  /** Whether it has a few values over and over, as a column of topics does. */
  readonly repeats: boolean;
  /** Whether it only writes another column's words again: as they sound, or in other characters. */
  readonly isRespelling: boolean;
  /** Whether it gives the sounds of a column of Chinese or Japanese. */
  readonly isReading: boolean;
  /** Whether the list's format says that it has the answers. */
  readonly isKey: boolean;
}

/** From this likeness to answers, a column holds words and not prose. */
export const WORD_LIKENESS = 0.6;
const LABEL = new RegExp(
  "^(?:\\(?(?:m|f|der|die|das|el|la|le)\\.?\\)?|[abc][12]|easy|medium|hard|true|false|" +
    "[a-z]{0,3}(?:[-#]|\\. ?)?[\\d０-９][\\d０-９.,:/%)ETZ+-]*(?: [\\d:]+(?: [AP]M)?|(?:, \\d+)+)?|[•*+]|" +
    "https?:\\S+|\\S+\\.(?:png|jpe?g|gif|mp3)|/[^/]+/)$",
  "i",
);
const FORMULA = /^(?=.{0,20}\p{L})\S{1,20}$/u;
const FORMULA_LIKENESS = 0.25;
const PHONETIC = /^\[.+\]$|[ˈˌːɪʊʃʒɒɑɜʌ]|^[a-z-]*[A-Z]{2,}-[a-z]|^[a-z-]+-[A-Z]{2,}/;
const KANA = /^[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Bopomofo}ーˊˇˋ˙・、,/ ]+$/u;
const PINYIN = /[āēīōūǖǎěǐǒǔǚǘǜ]|^(?:[a-zü:]{1,6}[1-6] ?)+$|^[a-z ]*[áéíóúàèìòù]/i;
const ROMAJI =
  /^(?:(?:[kgsztdnhbpmr]y?|[fjwy]|sh|ch|ts|kk|ss|tt|pp|ssh|tch)?[aiueoāīūēō](?:n(?![aiueoy]))?[ '-]?)+$/i;

/** Describes each column that has a name or a value. */
export function profileColumns(
  rows: readonly (readonly string[])[],
  names: readonly string[],
  { reserved, answers }: Table,
): Profile[] {
  const width = Math.min(MOST_COLUMNS, Math.max(1, names.length, ...rows.map((row) => row.length)));
  const table = Array.from({ length: width }, (_, at) => rows.map((row) => row[at]?.trim() ?? ""));
  const eastAsian = table.findIndex((cells) => mostly(cells, EAST_ASIAN));
  const roles = rolesOfNames(table.map((_, at) => names[at]?.trim().slice(0, 100) ?? ""));
  return table.map((cells, index) => {
    const values = cells.filter(Boolean);
    const scores = values.map((value) =>
      value.includes("___") ? 0.05 : answerLikeness(readCloze(value)?.answer ?? value),
    );
    const formulas = values.filter((value, at) => scores[at] === 0 && FORMULA.test(value)).length;
    const total = scores.reduce((sum, score) => sum + score, formulas * FORMULA_LIKENESS);
    const name = names[index]?.trim() || reserved?.get(index) || null;
    const role = reserved?.has(index) ? "label" : (roles[index] ?? roleAtEitherEnd(name));
    const characters = index === eastAsian ? undefined : table[eastAsian];
    const isKana = index > eastAsian && mostly(cells, KANA);
    const isReading =
      !!characters && (isKana || mostly(cells, PINYIN) || mostly(cells, ROMAJI, 0.85));
    return {
      index,
      name,
      role,
      cells,
      fill: values.length / Math.max(1, rows.length),
      likeness: total / Math.max(1, values.length),
      holdsFormulas: formulas > values.length / 2,
      unusable: scores.filter((score) => score === 0).length,
      isLabel: role === "label" || (role !== "word" && shareOf(values, isLabelValue) > 0.8),
      repeats: values.length >= 4 && new Set(values).size <= Math.max(1, values.length / 4),
      isRespelling:
        isReading || mostly(cells, PHONETIC) || (index > eastAsian && isVariant(cells, characters)),
      isReading: isReading || mostly(cells, KANA) || /pinyin|拼音/i.test(name ?? ""),
      isKey: index === answers,
    };
  });
}

/** Once a row is known to be the header, "Your maths word" is as good a name as "Word". */
function roleAtEitherEnd(name: string | null): Role | null {
  const words = name?.split(" ") ?? [""];
  const roles = [roleOf(words.at(-1)!), roleOf(words[0]!)];
  return roles.find((role) => role === "word" || role === "clue") ?? null;
}

function isLabelValue(value: string): boolean {
  return (
    LABEL.test(value) || isPlaceholder(value) || isGroupLabel(value) || !!partOfSpeechNamed(value)
  );
}

function mostly(cells: readonly string[], pattern: RegExp, least = 0.6): boolean {
  return shareOf(cells.filter(Boolean), (cell) => pattern.test(cell.slice(0, 100))) > least;
}

/**
 * Whether cells are the list's first column of Chinese again, in traditional or simplified
 * characters.
 */
function isVariant(cells: readonly string[], characters: readonly string[] | undefined): boolean {
  const isAsLong = (row: number): boolean => cells[row]!.length === characters?.[row]?.length;
  return mostly(cells, EAST_ASIAN) && shareOf([...cells.keys()], isAsLong) > 0.9;
}
