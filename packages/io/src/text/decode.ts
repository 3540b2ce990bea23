import { LIMITS, message, type NoValues, requireArgument } from "@wordtangle/core";
import { findMarkPile, PAST_MARK_LIMIT } from "./marks.ts";
import { FileError, problem } from "./problem.ts";

/** A file's contents, as bytes or as text that is already decoded. */
export type Source = string | Uint8Array | ArrayBuffer;

// Windows-1252 from 0x80 to 0x9F. Some Node releases decode these as Latin-1 control codes.
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/** How a UTF-8 character begins when it is read as Windows-1252. */
const UTF8_PAIR = /[\xc2-\xf4][\x80-\xbf\u0100-\u2122]/;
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

/** A way to read bytes that are not Unicode, in place of Windows-1252. */
export interface LegacyDecoder {
  readonly decode: (bytes: Uint8Array) => string;
  /** Whether it also reads bytes that would pass for Unicode. A byte-order mark still overrules it. */
  readonly always?: boolean;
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
export function decodeText(
  source: Source,
  file: string,
  limit: number,
  legacy?: LegacyDecoder,
): string {
  const text = withPlainLineEnds(decodeAsIs(source, file, limit, legacy));
  const pile = findMarkPile(text);
  if (pile < 0) return text.normalize("NFC");
  const line = text.slice(0, pile).split("\n").length;
  const values = { limit: LIMITS.letterMarks };
  const why = message("text.too-many-marks", values, `This line has ${PAST_MARK_LIMIT}.`);
  throw new FileError(file, [problem("error", line, why)]);
}

/** Like `decodeText`, but without the tidying, which would copy a very large text several times. */
export function decodeAsIs(
  source: Source,
  file: string,
  limit: number,
  legacy: LegacyDecoder = { decode: decodeLegacy },
): string {
  let text: string;
  if (typeof source === "string") {
    requireSize(file, source.length, limit);
    requireSize(file, new TextEncoder().encode(source).length, limit);
    text = source;
  } else {
    requireArgument(typeof source?.byteLength === "number", "source", "a string or Uint8Array");
    requireSize(file, source.byteLength, limit);
    text = decodeBytes(
      source instanceof Uint8Array ? source : new Uint8Array(source),
      file,
      legacy,
    );
  }
  if (looksBinary(text))
    throw new FileError(file, message("text.binary", {}, "The file is binary, not text."));
  // Old editors end a file with Ctrl-Z.
  if (text.endsWith("\x1a")) text = text.slice(0, -1);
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

function decodeBytes(bytes: Uint8Array, file: string, legacy: LegacyDecoder): string {
  const opening = String.fromCharCode(...bytes.subarray(0, 5));
  const known = NOT_TEXT.find(([signature]) => opening.startsWith(signature));
  if (known)
    throw new FileError(file, message("text.other-format", { format: known[1] }, known[2]));
  if (legacy.always && !/^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)/.test(opening))
    return legacy.decode(bytes);
  const wide = utf16Of(bytes, opening);
  try {
    return new TextDecoder(wide ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    const damaged = "The file is binary, or UTF-16 text that is damaged.";
    if (wide) throw new FileError(file, message("text.damaged", {}, damaged));
    const unmarked = opening.startsWith("\xef\xbb\xbf") ? bytes.subarray(3) : bytes;
    return legacy.decode(unmarked);
  }
}

/** Reads Windows-1252, in blocks of whole lines, so that millions of short lines are never held apart. */
export function decodeLegacy(bytes: Uint8Array): string {
  const blocks: string[] = [];
  for (let from = 0; from < bytes.length; ) {
    const to = bytes.indexOf(10, from + BLOCK_SIZE) + 1 || bytes.length;
    blocks.push(decodeMixed(bytes.subarray(from, to)));
    from = to;
  }
  return blocks.join("");
}

/** Line by line, since lines pasted into one file may differ in their encoding. */
function decodeMixed(bytes: Uint8Array): string {
  const legacy = decodeWindows1252(bytes);
  if (!UTF8_PAIR.test(legacy)) return legacy;
  const legacyLines = legacy.split("\n");
  const lines = new TextDecoder().decode(bytes).split("\n");
  return lines.map((line, at) => (line.includes("\ufffd") ? legacyLines[at] : line)).join("\n");
}

function decodeWindows1252(bytes: Uint8Array): string {
  const codes = new Uint16Array(bytes);
  for (let at = 0; at < codes.length; at++) {
    const code = codes[at]!;
    if (code >= 0x80 && code < 0xa0) codes[at] = WINDOWS_1252.charCodeAt(code - 0x80);
  }
  return new TextDecoder("utf-16le").decode(codes);
}

function utf16Of(bytes: Uint8Array, opening: string): string | null {
  if (opening.startsWith("\xff\xfe")) return "utf-16le";
  if (opening.startsWith("\xfe\xff")) return "utf-16be";
  // Without a mark, the zero bytes of line ends and digits fall on one side of each pair. A few
  // stray zeros are not enough to go by.
  const sample = bytes.subarray(0, 4096);
  const zeros = [0, 0];
  for (const [at, byte] of sample.entries()) if (byte === 0) zeros[at % 2]!++;
  const enough = 2 + sample.length / 100;
  if (zeros[1]! > enough + 4 * zeros[0]!) return "utf-16le";
  return zeros[0]! > enough + 4 * zeros[1]! ? "utf-16be" : null;
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  // Escape is left out: a text file may hold terminal codes, which are made harmless when shown.
  const controls = sample.replace(/\P{Cc}|\s/gu, "").replaceAll("\x1b", "").length;
  return text.includes("\0") || controls > 4 + sample.length / 20;
}
