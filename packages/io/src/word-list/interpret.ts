import { type Message, message } from "@wordtangle/core";
import { oneLine, readAnswers } from "./answers.ts";
import { doubtsAbout } from "./doubts.ts";
import { languageFor, tilesOf, warningsFor } from "./entry.ts";
import { type Section, Sections } from "./groups.ts";
import { detectLanguage, languageNamed, mayBeTurkish } from "./language/detect.ts";
import { partOfSpeechIn, partOfSpeechNamed } from "./language/part-of-speech.ts";
import type { Settings, Sheet } from "./sheet.ts";
import { choiceNotes, listColumn } from "./table/columns.ts";
import { pickColumns, type Uses } from "./table/pick-columns.ts";
import type { Profile } from "./table/profile.ts";
import { readTable, type Table } from "./table/table.ts";
import { readCloze } from "./text/markup.ts";
import type {
  ListColumn,
  ListEntry,
  ListWarning,
  SkippedRow,
  WordListOptions,
} from "./word-list.ts";

/** A sheet whose form is known, and whose rows are still to be read. */
export interface Survey {
  readonly sheet: Sheet;
  readonly table: Table;
  readonly uses: Uses;
}

/** What one sheet holds. */
export interface SheetReading {
  readonly title: string;
  readonly entries: ListEntry[];
  readonly skipped: SkippedRow[];
  readonly sections: readonly Section[];
  readonly columns: ListColumn[];
  readonly answerColumn: number;
  readonly clueColumn: number | null;
  readonly guesses: WordListOptions;
  readonly notes: Message[];
  readonly warnings: ListWarning[];
}

/** Finds a sheet's form and picks its columns. With `guess`, a doubt never stops the reading. */
export function survey(sheet: Sheet, settings: Settings, guess = false): Survey {
  const table = readTable(sheet, settings);
  return { sheet, table, uses: pickColumns(table.columns, settings, guess || !!sheet.isAnki) };
}

/** The language of the answers in these sheets, and anything to say about how it was found. */
export function languageOf(
  surveys: readonly Survey[],
  settings: Settings,
): { language?: string; note?: Message; doubt?: Message } {
  if (settings.language !== undefined)
    return { language: languageFor(settings.language, settings) };
  const columns = surveys.map(({ uses }) => uses.answer.column);
  const answers = columns.flatMap(({ cells }) => cells.filter(Boolean));
  const named = new Set(columns.map(({ name }) => languageNamed(name ?? "")));
  const found = (named.size === 1 && [...named][0]) || detectLanguage(answers);
  const language = languageFor(found, settings);
  if (language === "tr") {
    const english =
      "The answers' language was taken to be Turkish, so i becomes İ, and ı becomes I.";
    return { language, note: message("list.language", { language }, english) };
  }
  if (found || settings.foldAccents || !mayBeTurkish(answers)) return { language };
  const english = "Some answers look Turkish. Unless the language is set, both i and ı become I.";
  return { doubt: message("language-unsure", { language: "tr" }, english) };
}

/** Turns a sheet's rows into entries. `name` goes on each row, in a workbook of several sheets. */
export function interpret(
  { sheet, table, uses }: Survey,
  settings: Settings,
  language: string | undefined,
  name?: string,
): SheetReading {
  // A typed list's first clue may come after the rows that were sampled.
  const mayAddClues =
    sheet.isTyped && table.columns.length === 1 && settings.clueColumn === undefined;
  const clueIndex = uses.clue?.column.index ?? (mayAddClues ? 1 : -1);
  const place = name === undefined ? undefined : { sheet: name };
  const entries: ListEntry[] = [];
  const skipped: SkippedRow[] = [];
  const warnings: ListWarning[] = [];
  const sections = new Sections(uses.group);
  for (const found of readAnswers(table.rows, uses.answer.column.index, settings)) {
    const { row, text } = found;
    const { line, cells } = row;
    const cell = cells[clueIndex] ?? "";
    const clue = oneLine(found.cloze || (readCloze(cell)?.clue ?? cell));
    if (!row.heading || settings.headings !== false) sections.pass(row);
    if ("fault" in found) {
      const { label = text, fault: detail } = found;
      if (row.heading?.isComment) continue;
      skipped.push({
        line,
        text: label,
        reason: detail.message,
        answer: text,
        clue,
        detail,
        ...place,
      });
      continue;
    }
    const partOfSpeech =
      partOfSpeechNamed(cells[uses.partOfSpeech?.index ?? -1]?.trim()) ??
      partOfSpeechIn(text, clue);
    const entry = {
      line,
      text,
      ...tilesOf(found.spelling, language),
      clue,
      ...(partOfSpeech && { partOfSpeech }),
      ...place,
    };
    entries.push(entry);
    sections.add(entry);
    for (const warning of warningsFor(entry, found.spelling, settings, uses.clue !== null)) {
      warnings.push({ line, ...place, ...warning });
    }
  }

  const hasClues = uses.clue !== null || entries.some((entry) => entry.clue !== "" && mayAddClues);
  const columns = table.columns.map(listColumn);
  if (hasClues && !uses.clue) columns.push({ number: 2, name: null, sample: "" });
  const choices = table.columns.length > 1 ? choiceNotes(uses.answer, uses.clue) : [];
  return {
    title: oneLine(table.title ?? ""),
    entries,
    skipped,
    sections: sections.all,
    columns,
    answerColumn: uses.answer.column.index + 1,
    clueColumn: hasClues ? clueIndex + 1 : null,
    guesses: {
      ...sheet.guesses,
      ...table.guesses,
      ...columnGuesses(uses, settings, !!mayAddClues),
    },
    notes: [...(sheet.notes ?? []), ...table.notes, ...choices],
    warnings: [
      ...[...(sheet.doubts ?? []), ...doubtsAbout(table.columns, uses, settings)].map((doubt) => ({
        ...place,
        ...doubt,
      })),
      ...warnings,
    ],
  };
}

function columnGuesses(uses: Uses, settings: Settings, mayAddClues: boolean): WordListOptions {
  const numberOf = (column?: Profile | null): number | string =>
    column ? column.index + 1 : "none";
  return {
    answerColumn: settings.answerColumn === "all" ? "all" : numberOf(uses.answer.column),
    ...(!mayAddClues && { clueColumn: numberOf(uses.clue?.column) }),
    groupColumn: numberOf(uses.group),
    partOfSpeechColumn: numberOf(uses.partOfSpeech),
  };
}
