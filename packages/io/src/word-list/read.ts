import { LIMITS, lowerLettersIn } from "@wordtangle/core";
import { isOfficeFile } from "../office/signature.ts";
import { requireSize, type Source } from "../text/decode.ts";
import { type Decoded, decodeListLazily } from "./bytes/decode-list.ts";
import { readAnswers } from "./entries/answers.ts";
import { chooseReading } from "./entries/entries.ts";
import { joinSheets } from "./entries/join-sheets.ts";
import { languageFor } from "./entry.ts";
import { structuredFormatOf } from "./structured/signature.ts";
import type { Settings, Sheet } from "./tables/table.ts";
import { requireList, textTables } from "./tables/text.ts";
import type { ReadList, WordListOptions } from "./word-list.ts";

// A list is read in a straight line, with a folder for each step:
// 1. bytes/ decodes it.
// 2. tables/ finds each way in which it may part into cells. structured/ and ../office/ do the same
//    for files that need a parser.
// 3. readings/ tries each table: shapes/ puts one entry on each row, rows/ tells the entries from
//    titles and headers, and columns/ finds the answers and the clues.
// 4. score.ts weighs the signs that each step found, and the best reading wins.
// 5. entries/ applies that reading to every row.

/**
 * Reads a word list from text of any form, from JSON, YAML, HTML, XML or GIFT, or from an .xlsx,
 * .xls, .ods, .docx or .odt file, and says what it decided. Rejects with an `AmbiguousColumnsError`
 * when the columns must be chosen, and with a `FileError` for a list that has no usable entry or is
 * past a limit.
 */
export async function readWordList(
  source: Source,
  options: WordListOptions = {},
): Promise<ReadList> {
  const settings = { ...options, file: options.file ?? "The word list" };
  if (typeof source === "string" || !source?.byteLength || !isOfficeFile(source)) {
    const decoded = await decodeListLazily(source, settings);
    return withoutDividers(readText(decoded, settings, await structuredSheets(decoded, settings)));
  }
  requireSize(settings.file, source.byteLength, LIMITS.listBytes);
  const { openOffice } = await import("../office/open.ts");
  const { format, sheets, sheetNames } = await openOffice(new Uint8Array(source), settings);
  return withoutDividers({ ...joinSheets(sheets, settings), format, sheets: sheetNames });
}

/** A list's distinct answers in lower case, and the doubt if its encoding had to be guessed. */
export async function readDictionary(
  source: Source,
  options: WordListOptions = {},
): Promise<Pick<ReadList, "encodings" | "warnings"> & { words: string[] }> {
  const settings = { ...options, file: options.file ?? "The dictionary" };
  const decoded = await decodeListLazily(source, settings);
  const words = dictionaryOf(decoded, settings, await structuredSheets(decoded, settings));
  return { words, encodings: decoded.candidates, warnings: decoded.doubts };
}

/** The list in a text. `sheets` are what a parser found in it, if it has a format of its own. */
export function readText(decoded: Decoded, settings: Settings, sheets?: Sheet[] | null): ReadList {
  const { encoding, candidates, doubts } = decoded;
  const list = joinSheets(sheets ?? [plainSheet(decoded, settings)], settings);
  return {
    ...list,
    format: "text",
    sheets: [],
    encodings: candidates,
    warnings: [...doubts, ...list.warnings],
    guesses: { ...(encoding && { encoding }), ...list.guesses },
  };
}

/** The distinct answers of a text, in lower case. */
export function dictionaryOf(
  decoded: Decoded,
  settings: Settings,
  sheets?: Sheet[] | null,
): string[] {
  const language = languageFor(settings.language, settings);
  const words = new Set<string>();
  for (const sheet of sheets ?? [plainSheet(decoded, settings)]) {
    const { outline, uses } = chooseReading(sheet, settings, true);
    for (const found of readAnswers(outline.rows(), uses.answer.column.index, settings)) {
      if ("fault" in found) continue;
      // Lowering a whole word at once is much quicker, but would turn a last Σ into ς.
      const letters = found.spelling.words.join("");
      words.add(
        language || letters.endsWith("Σ")
          ? lowerLettersIn(letters, language).join("")
          : letters.toLowerCase().normalize("NFC"),
      );
    }
  }
  return [...words];
}

/** The parsers are loaded only for a text that needs one. */
async function structuredSheets({ text }: Decoded, settings: Settings): Promise<Sheet[] | null> {
  const format = structuredFormatOf(text, settings.file);
  if (!format) return null;
  const { openStructured } = await import("./structured/open.ts");
  return openStructured(text, format, settings);
}

function plainSheet({ text }: Decoded, settings: Settings): Sheet {
  requireList(text, settings.file);
  return { tables: textTables(text, settings) };
}

/** Headings and their headers are put to use as groups, so they are not rows that went astray. */
function withoutDividers(list: ReadList): ReadList {
  if (list.groups.length === 0) return list;
  const dividers = ["list.row-heading", "list.row-repeats-header"];
  return { ...list, skipped: list.skipped.filter(({ detail }) => !dividers.includes(detail.code)) };
}
