import { message, requireArgument } from "@wordtangle/core";
import { isOfficeFile, signatureOf } from "../office/signature.ts";
import { requireSize, unicodeFormOf } from "../text/decode.ts";
import { FileError } from "../text/problem.ts";

/** A character takes up to three bytes, so text within `RESULT_LIMITS` is never refused for this. */
export const RESULT_FILE_BYTES = 67_108_864;

/** An office file as lines of cells with tabs between, each row on the line of its number. */
export async function officeText(bytes: Uint8Array, file: string): Promise<string> {
  const { officeRows } = await import("../office/open.ts");
  const lines: string[] = [];
  for (const { line, cells } of await officeRows(bytes, file)) {
    lines[Math.max(lines.length, line - 1)] = cells
      .map((cell) => cell.replace(/\s+/g, " "))
      .join("\t");
  }
  return lines.join("\n");
}

/**
 * The text in which to look for result codes, from a form's spreadsheet (.csv, .xlsx or .ods), a
 * document or any text. Rejects with a `FileError`.
 */
export async function readResultsText(bytes: Uint8Array, file: string): Promise<string> {
  requireArgument(ArrayBuffer.isView(bytes), "bytes", "the file's contents, as a Uint8Array");
  requireSize(file, bytes.length, RESULT_FILE_BYTES);
  if (isOfficeFile(bytes)) return officeText(bytes, file);
  if (signatureOf(bytes) === "%PDF") {
    const english = "It is not text. Save it as CSV or text, or paste its codes in one.";
    throw new FileError(file, message("result.not-text", {}, english));
  }
  // Codes are plain letters and digits, so no other encoding needs to be told from these.
  return new TextDecoder(unicodeFormOf(bytes)).decode(bytes).replace(/\r\n?/g, "\n");
}
