import { type Message, message, messageOf } from "@wordtangle/core";
import { excerpt, quoted } from "../../text/printable.ts";
import { FileError } from "../../text/problem.ts";
import { narrowed } from "../collections.ts";
import { nameKey } from "../language/header-words.ts";
import { type Settings, type Sheet, sampleOf } from "../tables/table.ts";
import {
  AmbiguousColumnsError,
  type ListWarning,
  type ReadList,
  type WordListOptions,
} from "../word-list.ts";
import { noWords, requireEntries } from "./answers.ts";
import {
  type ChosenReading,
  chooseReading,
  entriesOf,
  languageOf,
  type SheetReading,
} from "./entries.ts";
import { groupsOf, type Section } from "./groups.ts";

/** What spreadsheets call a sheet that nobody has named. */
const UNNAMED =
  /^(?:sheet|tabelle|hoja|feuille?|foglio|planilha|folha|blad|arkusz|sayfa|лист|φύλλο|シート|工作表)? ?\d*$/i;
/** A sheet whose best column is less like answers than this holds instructions, not a list. */
const PROSE_LIKENESS = 0.3;
const FEW_LINES = 5;
/** What teachers call the sheets that they keep beside their lists. */
const BESIDE_THE_LISTS =
  /^(?:notes?|instructions?|read ?me|info|cover|contents|pupils|students|class list|register|marks|grades|scores|results|notas|notizen|hinweise|alumnos|alunos|eleves|schuler|ملاحظات)$/;

/** Reads each sheet by its own form, and joins them in one list. */
export function joinSheets(
  sheets: readonly Sheet[],
  settings: Settings,
): Omit<ReadList, "format" | "sheets"> {
  const failures = new Map<Sheet, FileError | undefined>();
  const attempt = <T>(sheet: Sheet, step: () => T): T[] => {
    try {
      return [step()];
    } catch (error) {
      if (!(error instanceof FileError) || error.problems[0]!.code === "list.too-many-entries")
        throw error;
      failures.set(sheet, error);
      return [];
    }
  };
  const all = sheets.flatMap((sheet) => attempt(sheet, () => chooseReading(sheet, settings)));
  const chosen = listsAmong(all);
  for (const each of all) if (!chosen.includes(each)) failures.set(each.sheet, undefined);
  const { language, note, doubt } = languageOf(chosen, settings);
  const nameOf = ({ name }: Sheet): string | undefined => (sheets.length > 1 ? name : undefined);
  const readings = chosen.flatMap((each) =>
    attempt(each.sheet, () => ({
      ...entriesOf(each, settings, language, nameOf(each.sheet)),
      name: nameOf(each.sheet),
    })),
  );
  const [first] = readings;
  // The first sheet is the one that the author means, so a doubt about it is worth a question.
  const opening = failures.get(sheets[0]!);
  if (opening instanceof AmbiguousColumnsError && holdsWords(opening)) throw opening;
  if (!first) throw [...failures.values()].find(Boolean) ?? new FileError(settings.file, noWords());

  const entries = readings.flatMap((each) => each.entries);
  requireEntries(settings.file, entries.length);
  const warnings: ListWarning[] = [
    ...(doubt ? [doubt] : []),
    ...[...failures].map(([sheet, error]) => leftOut(sheet, error)),
    ...readings.flatMap((each) => each.warnings),
  ];
  const noteDetails = [...notesOf(readings), ...(note ? [note] : []), ...summaries(warnings)];
  // A workbook has a title only if its sheets agree on one.
  const title = readings.every((each) => each.title === first.title || each.name === undefined)
    ? first.title
    : "";
  return {
    ...(title && { title }),
    entries,
    skipped: readings.flatMap((each) => each.skipped),
    columns: first.columns,
    answerColumn: first.answerColumn,
    clueColumn: first.clueColumn,
    notes: noteDetails.map((each) => each.message),
    noteDetails,
    warnings,
    guesses: { ...sharedGuesses(readings), language: language ?? "und" },
    encodings: [],
    ...(language && { language }),
    groups: groupsOf(
      readings.flatMap((each) => sectionsOf(each, readings.length > 1)),
      title,
    ),
  };
}

/** The sheets that hold lists, and not instructions or marks. */
function listsAmong(all: readonly ChosenReading[]): readonly ChosenReading[] {
  return narrowed(all, [
    ({ uses }) => uses.answer.column.likeness >= PROSE_LIKENESS,
    ({ sheet }) => !BESIDE_THE_LISTS.test(nameKey(sheet.name ?? "")),
    // Any sentence can be split after its first word, and then looks like a word and its clue.
    ({ table, uses }) =>
      uses.answer.column.cells.length > FEW_LINES || !table.signs?.couldBePhrases,
  ]);
}

type Named = SheetReading & { readonly name: string | undefined };

function holdsWords({ problems: [problem] }: FileError): boolean {
  const doubt = messageOf(problem);
  return doubt.code === "list.ambiguous-columns" && doubt.values.hold === "words";
}

function leftOut({ name, tables }: Sheet, error: FileError | undefined): Message {
  const sheet = excerpt(name || sampleOf(tables[0]!.rows())[0]?.text || "");
  const cause = error && messageOf(error.problems[0]);
  const english = `${quoted(sheet)} was left out. ${cause?.message ?? "It does not look like a list of words."}`;
  return message("sheet-left-out", { sheet, ...(cause && { cause }) }, english);
}

function sectionsOf({ name, title, sections }: Named, isOneOfSeveral: boolean): readonly Section[] {
  // "Week 2: Plants" says more than the tab's "Week 2".
  const extendsName = title.startsWith(name ?? "") && /^\W/.test(title.slice(name?.length));
  const own = !name || (title && (UNNAMED.test(name) || extendsName)) ? title : name;
  if (!isOneOfSeveral || !own) return sections;
  return sections.map(({ path, entries }) => ({ path: [own, ...path], entries }));
}

/** Sheets are mostly laid out alike, so a later one is mentioned only where its columns differ. */
function notesOf(readings: readonly Named[]): Message[] {
  const [first] = readings;
  const isAlike = (each: Named): boolean =>
    each.answerColumn === first!.answerColumn && each.clueColumn === first!.clueColumn;
  return readings.flatMap((each) => {
    if (each !== first && isAlike(each)) return [];
    if (each.name === undefined) return each.notes;
    const sheet = excerpt(each.name);
    return each.notes.map((cause) =>
      message("list.on-sheet", { sheet, cause }, `Sheet "${sheet}": ${cause.message}`),
    );
  });
}

function sharedGuesses(readings: readonly SheetReading[]): WordListOptions {
  const isShared = ([key, value]: [string, unknown]): boolean =>
    readings.every(({ guesses }) => guesses[key as keyof WordListOptions] === value);
  return Object.fromEntries(Object.entries(readings[0]!.guesses).filter(isShared));
}

/** Sums up the warnings about answers that a long list may have hundreds of. */
function summaries(warnings: readonly ListWarning[]): Message[] {
  const notes: Message[] = [];
  const folded = warnings.find((each) => each.code === "enye-folded");
  if (folded) {
    const values = { ...folded.values, line: folded.line! };
    const english = `Folding turns Ñ into N, which can make another word: ${example(values)}.`;
    notes.push(message("list.some-folded", values, english));
  }
  const [first, ...others] = warnings.filter((each) => each.code === "answer-shortened");
  if (first) {
    const values = { ...first.values, line: first.line!, more: others.length };
    const more = others.length > 0 ? `, and likewise ${others.length} more` : "";
    const english = `Numbers and signs stay out of the grid: ${example(values)}${more}.`;
    notes.push(message("list.some-shortened", values, english));
  }
  return notes;
}

function example({ text, line, word }: { text: string; line: number; word: string }): string {
  return `"${text}" on line ${line} is "${word}"`;
}
