import { LIMITS, lowerLettersIn } from "@wordtangle/core";
import { isOfficeFile } from "../office/signature.ts";
import { requireSize, type Source } from "../text/decode.ts";
import { readAnswers } from "./answers.ts";
import { type Decoded, decodeListLazily } from "./bytes/decode-list.ts";
import { languageFor } from "./entry.ts";
import { survey } from "./interpret.ts";
import { readSheets } from "./read-sheets.ts";
import type { Settings, Sheet } from "./sheet.ts";
import { requireList, textSheet } from "./text/text-sheet.ts";
import type { ReadList, WordListOptions } from "./word-list.ts";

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
    return withoutDividers(readText(await decodeListLazily(source, settings), settings));
  requireSize(settings.file, source.byteLength, LIMITS.listBytes);
  const { openOffice } = await import("../office/open.ts");
  const { sheets, ...about } = openOffice(new Uint8Array(source), settings);
  const list = readSheets(sheets, settings);
  return withoutDividers({ ...list, format: about.format, sheets: about.sheetNames });
}

/** A list's distinct answers in lower case, and the doubt if its encoding had to be guessed. */
export async function readDictionary(
  source: Source,
  options: WordListOptions = {},
): Promise<Pick<ReadList, "encodings" | "warnings"> & { words: string[] }> {
  const settings = { ...options, file: options.file ?? "The dictionary" };
  const decoded = await decodeListLazily(source, settings);
  return {
    words: dictionaryOf(decoded, settings),
    encodings: decoded.candidates,
    warnings: decoded.doubts,
  };
}

/** The distinct answers of a text, in lower case. */
export function dictionaryOf(decoded: Decoded, settings: Settings): string[] {
  const language = languageFor(settings.language, settings);
  const { table, uses } = survey(openText(decoded, settings), settings, true);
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

function openText(decoded: Decoded, settings: Settings): Sheet {
  requireList(decoded.text, settings.file);
  const sheet = textSheet(decoded.text, settings);
  return { ...sheet, doubts: [...decoded.doubts, ...sheet.doubts!] };
}

/** The list in a text. */
export function readText(decoded: Decoded, settings: Settings): ReadList {
  const sheet = openText(decoded, settings);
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
