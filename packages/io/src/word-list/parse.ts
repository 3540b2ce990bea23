import { LIMITS, lowerLettersIn } from "@wordtangle/core";
import { isOfficeFile } from "../office/signature.ts";
import { requireSize, type Source } from "../text/decode.ts";
import { readAnswers } from "./answers.ts";
import { languageFor } from "./entry.ts";
import { survey } from "./interpret.ts";
import { readSheets } from "./read-sheets.ts";
import type { Settings, Sheet } from "./sheet.ts";
import { type Decoded, decodeList } from "./text/decode-list.ts";
import { requireList, textSheet } from "./text/text-sheet.ts";
import type { ReadList, WordList, WordListOptions } from "./word-list.ts";

/**
 * Reads a word list from text of any form, or from an .xlsx, .ods, .docx or .odt file, and says
 * what it decided. Rejects with an `AmbiguousColumnsError` when the columns must be chosen, and
 * with a `FileError` for a list that has no usable entry or is past a limit.
 */
export async function readWordList(
  source: Source,
  options: WordListOptions = {},
): Promise<ReadList> {
  const settings = { ...options, file: options.file ?? "The word list" };
  if (typeof source === "string" || !source?.byteLength || !isOfficeFile(source))
    return withoutDividers(readText(source, settings));
  requireSize(settings.file, source.byteLength, LIMITS.listBytes);
  const { openOffice } = await import("../office/open.ts");
  const { sheets, ...about } = openOffice(new Uint8Array(source), settings);
  const list = readSheets(sheets, settings);
  return withoutDividers({ ...list, format: about.format, sheets: about.sheetNames });
}

/**
 * Reads a word list in whatever form its text comes: plain, typed, CSV, Markdown, Quizlet or Anki.
 * Throws an `AmbiguousColumnsError` when the columns must be chosen, and a `FileError` for a list
 * that has no usable entry or is past a limit. `readWordList` also reads office files and groups.
 */
export function parseWordList(source: Source, options: WordListOptions = {}): WordList {
  const list = readText(source, { ...options, file: options.file ?? "The word list" });
  const { title, entries, columns, answerColumn, clueColumn } = list;
  const doubts = list.warnings.filter(({ line }) => line === undefined);
  return {
    ...(title ? { title } : {}),
    entries,
    skipped: list.skipped.map(({ detail: _, ...row }) => row),
    columns,
    answerColumn,
    clueColumn,
    notes: [...list.notes, ...doubts.map((doubt) => doubt.message)],
  };
}

/**
 * Reads the same lists as `parseWordList`, and returns their distinct answers in lower case. Where
 * several columns could be the answers, it takes the likeliest.
 */
export function parseDictionary(source: Source, options: WordListOptions = {}): string[] {
  const settings = { ...options, file: options.file ?? "The dictionary" };
  const language = languageFor(options.language, options);
  const { table, uses } = survey(openText(source, settings).sheet, settings, true);
  const words = new Set<string>();
  for (const found of readAnswers(table.rows, uses.answer.column.index, settings)) {
    if ("fault" in found) continue;
    // Lowering a whole word at once is much quicker, but would turn a last Σ into ς.
    const letters = found.spelling.words.join("");
    words.add(
      language || letters.endsWith("Σ")
        ? lowerLettersIn(letters, language).join("")
        : letters.toLowerCase().normalize("NFC"),
    );
  }
  return [...words];
}

function openText(source: Source, settings: Settings): { sheet: Sheet; decoded: Decoded } {
  const decoded = decodeList(source, settings);
  requireList(decoded.text, settings.file);
  const sheet = textSheet(decoded.text, settings);
  const notes = [...decoded.notes, ...sheet.notes!];
  return { sheet: { ...sheet, notes, doubts: [...decoded.doubts, ...sheet.doubts!] }, decoded };
}

function readText(source: Source, settings: Settings): ReadList {
  const { sheet, decoded } = openText(source, settings);
  const { encoding, candidates } = decoded;
  const list = readSheets([sheet], settings);
  const guesses = { ...(encoding && { encoding }), ...list.guesses };
  return { ...list, format: "text", sheets: [], encodings: candidates, guesses };
}

/** Headings and their headers are put to use as groups, so they are not rows that went astray. */
function withoutDividers(list: ReadList): ReadList {
  if (list.groups.length === 0) return list;
  const dividers = ["list.row-heading", "list.row-repeats-header"];
  return { ...list, skipped: list.skipped.filter(({ detail }) => !dividers.includes(detail.code)) };
}
