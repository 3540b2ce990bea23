import { LIMITS, message, type NoValues, requireArgument } from "@wordtangle/core";
import { findMarkPile, PAST_MARK_LIMIT } from "./marks.ts";
import { FileError, problem } from "./problem.ts";

/** A file's contents, as bytes or as text that is already decoded. */
export type Source = string | Uint8Array | ArrayBuffer;

/** How UTF-16 opens: with its byte-order mark, or with an ASCII character in two bytes. */
const UTF16_LE = /^(?:\xff\xfe|[\t-~]\0)/;
const UTF16_BE = /^(?:\xfe\xff|\0[\t-~])/;
const BYTE_ORDER_MARK = /^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)/;
const BLOCK_SIZE = 65_536;

type OtherFormat = "zip" | "old-office" | "pdf" | "rich-text";

/** Why a file's bytes cannot be read as text. */
export interface DecodeMessages {
  "text.too-large": { megabytes: number };
  "text.other-format": { format: OtherFormat };
  "text.binary": NoValues;
  "text.damaged": NoValues;
  "text.empty": NoValues;
  "text.too-many-marks": { limit: number };
}

declare module "@wordtangle/core" {
  interface Messages extends DecodeMessages {}
}

const NOT_TEXT: readonly (readonly [signature: string, format: OtherFormat, advice: string])[] = [
  [
    "PK\x03\x04",
    "zip",
    "This is a spreadsheet, document or zip file. Save it as CSV or plain text.",
  ],
  [
    "\xd0\xcf\x11\xe0",
    "old-office",
    "This is an Excel or Word file. Save it as CSV or plain text.",
  ],
  ["%PDF-", "pdf", "This is a PDF file, not plain text."],
  ["{\\rtf", "rich-text", "This is a rich text file. Save it as plain text."],
];

/** Throws when a file of this many bytes is past the limit. */
export function requireSize(file: string, bytes: number, limit: number): void {
  if (bytes > limit) {
    const megabytes = Number((limit / 2 ** 20).toPrecision(4));
    const english = `The file is larger than the limit of ${megabytes} MB.`;
    throw new FileError(file, message("text.too-large", { megabytes }, english));
  }
}

/**
 * Reads UTF-8, UTF-16 or Windows-1252 as NFC text with `\n` line ends and no byte-order mark.
 * Throws a `FileError` for a file that is empty, binary or larger than `limit` bytes.
 */
export function decodeText(source: Source, file: string, limit: number): string {
  return tidyText(decodeAsIs(source, file, limit), file);
}

/** Text in NFC, with `\n` line ends and no byte-order mark. */
export function tidyText(decoded: string, file: string): string {
  const text = withPlainLineEnds(decoded);
  const pile = findMarkPile(text);
  if (pile < 0) return text.normalize("NFC");
  const line = text.slice(0, pile).split("\n").length;
  const values = { limit: LIMITS.letterMarks };
  const why = message("text.too-many-marks", values, `This line has ${PAST_MARK_LIMIT}.`);
  throw new FileError(file, [problem("error", line, why)]);
}

/** Like `decodeText`, but without the tidying, which would copy a very large text several times. */
export function decodeAsIs(source: Source, file: string, limit: number): string {
  if (typeof source !== "string") {
    const bytes = textBytes(source, file, limit);
    return requireText(decodeUnicode(bytes, file) ?? decodeAs("windows-1252", bytes)!, file);
  }
  requireSize(file, source.length, limit);
  requireSize(file, new TextEncoder().encode(source).length, limit);
  return requireText(source, file);
}

/** Throws for bytes that are past the limit, or that begin as another kind of file does. */
export function textBytes(
  source: Exclude<Source, string>,
  file: string,
  limit: number,
): Uint8Array {
  requireArgument(typeof source?.byteLength === "number", "source", "a string or Uint8Array");
  requireSize(file, source.byteLength, limit);
  const bytes = source instanceof Uint8Array ? source : new Uint8Array(source);
  const known = NOT_TEXT.find(([signature]) => openingOf(bytes).startsWith(signature));
  if (!known) return bytes;
  throw new FileError(file, message("text.other-format", { format: known[1] }, known[2]));
}

/** Throws for text that is empty or binary. */
export function requireText(decoded: string, file: string): string {
  // Old editors end a file with Ctrl-Z.
  const text = decoded.endsWith("\x1a") ? decoded.slice(0, -1) : decoded;
  if (looksBinary(text))
    throw new FileError(file, message("text.binary", {}, "The file is binary, not text."));
  if (text.trim() === "")
    throw new FileError(file, message("text.empty", {}, "The file is empty."));
  return text;
}

/** In blocks, because one replacement with millions of matches can fill the heap. */
function withPlainLineEnds(text: string): string {
  if (!/[\r\ufeff]/.test(text)) return text;
  const blocks: string[] = [];
  for (let from = 0, to = 0; from < text.length; from = to) {
    to = from + BLOCK_SIZE + Number(text[from + BLOCK_SIZE] === "\n");
    // Joined files carry byte-order marks in the middle.
    blocks.push(text.slice(from, to).replaceAll("\ufeff", "").split(/\r\n?/).join("\n"));
  }
  return blocks.join("");
}

const openingOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 5));

/** Whether a file says that it is Unicode, which overrules any encoding that is named for it. */
export function hasByteOrderMark(bytes: Uint8Array): boolean {
  return BYTE_ORDER_MARK.test(openingOf(bytes));
}

/** The form of Unicode that a file is in, if it is in any. */
export function unicodeFormOf(bytes: Uint8Array): string {
  const opening = openingOf(bytes);
  return UTF16_LE.test(opening) ? "utf-16le" : UTF16_BE.test(opening) ? "utf-16be" : "utf-8";
}

/** `null` for bytes that are not Unicode. Throws for UTF-16 that is damaged. */
export function decodeUnicode(bytes: Uint8Array, file: string): string | null {
  const form = unicodeFormOf(bytes);
  if (form === "utf-8")
    return hasByteOrderMark(bytes) ? new TextDecoder().decode(bytes) : decodeAs(form, bytes, true);
  const text = decodeAs(form, bytes, true);
  if (text !== null) return text;
  const english = "The file is binary, or UTF-16 text that is damaged.";
  throw new FileError(file, message("text.damaged", {}, english));
}

/** `null` where the runtime lacks the encoding, or the bytes are not valid and that is fatal. */
export function decodeAs(encoding: string, bytes: Uint8Array, fatal = false): string | null {
  try {
    const decoder = new TextDecoder(encoding, { fatal });
    // Unless it is streaming, Node 20 takes Windows-1252 for Latin-1.
    return decoder.decode(bytes, { stream: encoding === "windows-1252" });
  } catch {
    return null;
  }
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  // Escape is left out: a text file may hold terminal codes, which are made harmless when shown.
  const controls = sample.replace(/\P{Cc}|\s/gu, "").replaceAll("\x1b", "").length;
  return text.includes("\0") || controls > 4 + sample.length / 20;
}
