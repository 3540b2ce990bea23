import { narrowed, shareOf } from "../collections.ts";
import { tooIntricate, tooManyEntries } from "../errors.ts";
import { isGroupLabel } from "../language/group-label.ts";
import { nameKey, namesAnswers, roleOf } from "../language/header-words.ts";
import { rightOption } from "../readings/shapes/quiz.ts";
import { type BlockWriter, MOST_ROWS } from "../tables/blocks.ts";
import { htmlToText, looksLikeHtml } from "../tables/markup.ts";
import { MOST_COLUMNS } from "../tables/table.ts";

type Fields = Record<string, unknown>;
type Field = [key: string, value: unknown];

const TITLE_KEY = /^(?:(?:deck|set|list) ?)?(?:title|name|topic|unit|week|lesson|category)$/;
const OPTIONS_KEY = /^(?:options|choices|answers?)$/i;
const RIGHT_KEY = /correct|^answer/i;
const DEEPEST = 20;

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;
const isMap = (value: unknown): value is Fields => isNested(value) && !Array.isArray(value);

/** Finds the lists in parsed JSON, YAML or XML, and writes each record or pair as a row. */
export function readData(data: unknown, writer: BlockWriter, level = 1): void {
  if (level > DEEPEST) throw tooIntricate(writer.file);
  if (Array.isArray(data)) readItems(data, writer, level);
  else if (isMap(data) && isRecord(data) && level > 1) writeRecords([data], writer);
  else if (isMap(data)) readFields(Object.entries(data), writer, level);
}

function readFields(fields: readonly Field[], writer: BlockWriter, level: number): void {
  if (fields.length > MOST_ROWS) throw tooManyEntries(writer.file, MOST_ROWS);
  const nested = fields.filter(([, value]) => isNested(value));
  const [words, clues] = ["word", "clue"].map(
    (role) => nested.find(([key]) => roleOf(key) === role)?.[1],
  );
  // The words are keys where their values are alike: all clues, or all records of one kind.
  if (nested.length === 0 || (nested.length > 1 && nested.every(isListOfSenses))) {
    for (const [key, value] of fields) writer.add([key, textOf(value)]);
  } else if (Array.isArray(words) && Array.isArray(clues) && words.length === clues.length) {
    for (const [at, word] of words.entries()) writer.add([word, clues[at]].map(textOf));
  } else if (areAlike(nested.map(([, value]) => value))) {
    // The key is the word, unless a record has one of its own. "phrase" and "keywords" are not that.
    const hasWord = Object.keys(nested[0]![1] as Fields).some(
      (key) => key === "front" || (namesAnswers(key) && !/phrase|s$/i.test(key)),
    );
    writeRecords(
      nested.map(([key, value]) => ({ [hasWord ? "id" : "word"]: key, ...(value as Fields) })),
      writer,
    );
  } else {
    const title = fields.find(([key, value]) => TITLE_KEY.test(nameKey(key)) && !isNested(value));
    if (title) writer.add([textOf(title[1])], { isParagraph: true, level });
    const lists = listsAmong(nested);
    for (const [key, value] of lists) {
      if (lists.length > 1) writer.add([key], { isParagraph: true, level: level + 1 });
      readData(value, writer, level + 2);
    }
  }
}

function readItems(items: unknown[], writer: BlockWriter, level: number): void {
  if (items.length > MOST_ROWS) throw tooManyEntries(writer.file, MOST_ROWS);
  const maps = items.filter(isMap).map(withRightOption);
  const isPairs = maps.every((map) => Object.keys(map).length === 1) && !areAlike(maps);
  if (maps.length > 0 && !isPairs && !maps.some(holdsList)) {
    writeRecords(maps, writer);
    return;
  }
  for (const item of items) {
    if (isMap(item)) readData(item, writer, level + 1);
    else if (Array.isArray(item)) writer.add(item.map(textOf));
    else writer.add([textOf(item)], { isParagraph: true, listed: true });
  }
}

/** A question with only its right option, which is flagged, or given as text or by its place from 0. */
function withRightOption(record: Fields): Fields {
  const fields = Object.entries(record);
  const options = fields.find(([key, value]) => OPTIONS_KEY.test(key) && Array.isArray(value));
  if (!options) return record;
  const all = options[1] as unknown[];
  const key = fields.find(
    ([name, value]) => RIGHT_KEY.test(name) && !isNested(value) && typeof value !== "boolean",
  );
  const isFlagged = ([name, value]: Field): boolean =>
    RIGHT_KEY.test(name) ? `${value}` === "true" : name === "fraction" && value === "100";
  const right = key
    ? optionAt(textOf(key[1]), all)
    : all.find((each) => isMap(each) && Object.entries(each).some(isFlagged));
  if (right === undefined) return record;
  const answer = isMap(right) ? (right.answer ?? right.text) : right;
  return {
    ...Object.fromEntries(fields.filter((each) => each !== options && each !== key)),
    answer,
  };
}

function optionAt(key: string, options: readonly unknown[]): unknown {
  const byPlace = /^\d+$/.test(key) ? options[Number(key)] : undefined;
  return byPlace ?? rightOption(key, options.map(textOf));
}

/** Whether it has a word and more, as one entry has. */
function isRecord(map: Fields): boolean {
  const names = Object.keys(map).filter((key) => !isNested(map[key]));
  return names.some((key) => roleOf(key) === "word") && Object.keys(map).every(roleOf);
}

/** Whether it is a week or a deck, and not an entry that has several senses, tags or fields. */
function holdsList(map: Fields): boolean {
  const isEntry = Object.keys(map).some((key) => !isNested(map[key]) && namesAnswers(key));
  return (
    !isEntry &&
    Object.entries(map).some(
      ([key, value]) =>
        Array.isArray(value) &&
        (roleOf(key) === "word" || (value.some(isMap) && roleOf(key) !== "clue")),
    )
  );
}

function isListOfSenses([key, value]: Field): boolean {
  const isShort = Array.isArray(value) && value.length < 3 && !value.some(isNested);
  return isShort && !isGroupLabel(key) && !roleOf(key);
}

function areAlike(values: readonly unknown[]): boolean {
  const [first] = values;
  if (values.length < 2 || !isMap(first) || holdsList(first)) return false;
  const key = Object.keys(first)[0] ?? "";
  return shareOf(values, (value) => isMap(value) && key in value) > 0.6;
}

/** Settings and tags stand beside a file's lists. Only what is most like a list is taken. */
function listsAmong(nested: readonly Field[]): readonly Field[] {
  return narrowed(nested, [
    ([key]) => roleOf(key) !== "label" && !/^(?:meta|setting|config|option|author)/i.test(key),
    ([key]) => roleOf(key) === "word",
    ([, value]) => Object.values(value as object).some(isNested),
  ]);
}

function writeRecords(records: readonly Fields[], writer: BlockWriter): void {
  const rows = records.map((record) => new Map(flattened(record)));
  const names = [...new Set(rows.flatMap((row) => [...row.keys()]))].slice(0, MOST_COLUMNS);
  writer.add(names, { isHeader: true });
  for (const row of rows) writer.add(names.map((name) => textOf(row.get(name))));
}

/** The fields of a record's parts, and of its first sense, are its own. */
function flattened(record: Fields, depth = 0): Field[] {
  return Object.entries(record).flatMap(([key, value]): Field[] => {
    const part = Array.isArray(value) ? value[0] : value;
    if (!isMap(part) || depth > 2) return [[key, value]];
    const inner = flattened(part, depth + 1);
    return inner.map(([name, each]) => [
      roleOf(key) && !roleOf(name) ? `${key} ${name}` : name,
      each,
    ]);
  });
}

/** A field as a cell: a line for each of its values, without HTML. */
export function textOf(value: unknown): string {
  const parts = [value].flat().filter((part) => part !== undefined && typeof part !== "object");
  const text = parts.join("\n");
  return looksLikeHtml(text) ? htmlToText(text) : text;
}
