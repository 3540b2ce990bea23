import { type Message, message } from "@wordtangle/core";
import { gridWord } from "../answer.ts";
import { shareOf } from "../collections.ts";
import { languageFor, tilesOf, warningsFor } from "../entry.ts";
import { detectLanguage, languageNamed, mayBeTurkish } from "../language/detect.ts";
import { partOfSpeechIn, partOfSpeechNamed } from "../language/part-of-speech.ts";
import { choiceNotes, listColumn } from "../readings/columns/names.ts";
import type { Profile } from "../readings/columns/profile.ts";
import { type Uses, usesOf } from "../readings/columns/uses.ts";
import { doubtsAbout } from "../readings/doubts.ts";
import { bestReading, type Reading } from "../readings/readings.ts";
import { oneLine, readCloze } from "../tables/markup.ts";
import type { Settings, Sheet } from "../tables/table.ts";
import type {
  ListEntry,
  ListWarning,
  ReadList,
  SkippedRow,
  WordListOptions,
} from "../word-list.ts";
import { readAnswers } from "./answers.ts";
import { type Section, Sections } from "./groups.ts";

/** What a clue brings with it from an encyclopedia: "a sail.[1][2]". */
const FOOTNOTES = /([.,;!?])(?:\[\d{1,3}\])+/g;
const CROSSWORD_LENGTHS = /(?!^) \(([\d, -]{1,20})\)$/;

/** A sheet whose reading is chosen, and whose rows are still to be read. */
export interface ChosenReading extends Reading {
  readonly sheet: Sheet;
  readonly uses: Uses;
  readonly doubts: readonly Message[];
}

type SharedField = "entries" | "skipped" | "columns" | "answerColumn" | "clueColumn" | "guesses";

/** What one sheet holds. */
export interface SheetReading extends Pick<ReadList, SharedField> {
  readonly title: string;
  readonly sections: readonly Section[];
  readonly notes: Message[];
  readonly warnings: ListWarning[];
}

/** Chooses a sheet's reading and its columns. With `guess`, ambiguous columns do not throw. */
export function chooseReading(sheet: Sheet, settings: Settings, guess = false): ChosenReading {
  const { best, rival } = bestReading(sheet, settings);
  const uses = usesOf(best.columns, settings, guess || !!best.table.isAnki);
  return { ...best, sheet, uses, doubts: doubtsAbout(best, rival, uses, settings) };
}

/** The language of the answers in these sheets, and anything to say about how it was found. */
export function languageOf(
  chosen: readonly ChosenReading[],
  settings: Settings,
): { language?: string; note?: Message; doubt?: Message } {
  if (settings.language !== undefined)
    return { language: languageFor(settings.language, settings) };
  const columns = chosen.map(({ uses }) => uses.answer.column);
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
export function entriesOf(
  { table, outline, columns: profiles, uses, doubts }: ChosenReading,
  settings: Settings,
  language: string | undefined,
  name?: string,
): SheetReading {
  // A typed list's first clue may come after the rows that were sampled.
  const mayAddClues = table.isTyped && profiles.length === 1 && settings.clueColumn === undefined;
  const clueIndex = uses.clue?.column.index ?? (mayAddClues ? 1 : -1);
  const isCrossword =
    shareOf(uses.clue?.column.cells ?? [], (cell) => CROSSWORD_LENGTHS.test(cell)) > 0.5;
  const place = name === undefined ? undefined : { sheet: name };
  const entries: ListEntry[] = [];
  const skipped: SkippedRow[] = [];
  const warnings: ListWarning[] = [];
  const sections = new Sections(uses.group);
  for (const found of readAnswers(outline.rows(), uses.answer.column.index, settings)) {
    const { row, text } = found;
    const { line, cells } = row;
    const cell = cells[clueIndex] ?? "";
    const clue = oneLine(found.cloze || (readCloze(cell)?.clue ?? cell)).replace(FOOTNOTES, "$1");
    if (!row.heading || settings.headings !== false) sections.pass(row);
    if ("fault" in found) {
      const { label = text, fault: detail } = found;
      if (row.heading?.isComment) continue;
      const reason = detail.message;
      skipped.push({ line, text: label, reason, answer: text, clue, detail, ...place });
      continue;
    }
    const partOfSpeech =
      partOfSpeechNamed(cells[uses.partOfSpeech?.index ?? -1]?.trim()) ??
      partOfSpeechIn(text, clue);
    const tiles = tilesOf(found.spelling, language);
    const entry = {
      line,
      text,
      ...tiles,
      clue: isCrossword ? withoutLengths(clue, tiles) : clue,
      ...(partOfSpeech && { partOfSpeech }),
      ...readingOf(text, cells[uses.reading?.index ?? -1]),
      ...place,
    };
    entries.push(entry);
    sections.add(entry);
    for (const warning of warningsFor(entry, found.spelling, settings, uses.clue !== null)) {
      warnings.push({ line, ...place, ...warning });
    }
  }

  const hasClues = uses.clue !== null || entries.some((entry) => entry.clue !== "" && mayAddClues);
  const columns = profiles.map(listColumn);
  if (hasClues && !uses.clue) columns.push({ number: 2, name: null, sample: "" });
  const choices = profiles.length > 1 ? choiceNotes(uses.answer, uses.clue) : [];
  return {
    title: oneLine(outline.title ?? ""),
    entries,
    skipped,
    sections: sections.all,
    columns,
    answerColumn: uses.answer.column.index + 1,
    clueColumn: hasClues ? clueIndex + 1 : null,
    guesses: {
      alternateLines: false,
      ...table.guesses,
      ...outline.guesses,
      ...columnGuesses(uses, settings, !!mayAddClues),
    },
    notes: [...(table.notes ?? []), ...outline.notes, ...choices],
    warnings: [...doubts.map((doubt) => ({ ...place, ...doubt })), ...warnings],
  };
}

/** A crossword's clue ends with its answer's lengths, which a game shows by itself. */
function withoutLengths(
  clue: string,
  { word, lengths }: Pick<ListEntry, "word" | "lengths">,
): string {
  const [ending, numbers] = CROSSWORD_LENGTHS.exec(clue) ?? [];
  const isOwn = numbers?.split(/[, -]+/).join() === (lengths ?? [word.length]).join();
  return isOwn ? clue.slice(0, -ending!.length) : clue;
}

/** A word of one character fills no grid, but its reading can: from a column, or from "山 (やま)". */
function readingOf(text: string, cell = ""): Pick<ListEntry, "reading"> | undefined {
  const found = /^\p{sc=Han}(?: ?[(（[【](.*)[)）\]】])?$/u.exec(text);
  if (!found) return undefined;
  const [first = ""] = oneLine(found[1] ?? cell).split(/[,;/、・]/);
  const reading = first.trim();
  return gridWord(reading).length > 1 ? { reading } : undefined;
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
