import { FileError } from "./problem.ts";

/** A file's contents, as bytes or as text that is already decoded. */
export type Source = string | Uint8Array | ArrayBuffer;

// Windows-1252 from 0x80 to 0x9F. Some Node releases decode these as Latin-1 control codes.
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

const NOT_TEXT: readonly (readonly [signature: string, advice: string])[] = [
  ["PK\x03\x04", "This is a spreadsheet, document or zip file. Save it as CSV or plain text."],
  ["\xd0\xcf\x11\xe0", "This is an Excel or Word file. Save it as CSV or plain text."],
  ["%PDF-", "This is a PDF file, not plain text."],
  ["{\\rtf", "This is a rich text file. Save it as plain text."],
];

/** Throws when a file of this many bytes is past the limit. */
export function requireSize(file: string, bytes: number, limit: number): void {
  if (bytes > limit) {
    throw new FileError(file, `The file is larger than the limit of ${limit / 2 ** 20} MB.`);
  }
}

/**
 * Reads UTF-8, UTF-16 or Windows-1252 as NFC text with `\n` line ends and no byte-order mark.
 * Throws a `FileError` for a file that is empty, binary or larger than `limit` bytes.
 */
export function decodeText(source: Source, file: string, limit: number): string {
  let text: string;
  if (typeof source === "string") {
    requireSize(file, source.length, limit);
    requireSize(file, new TextEncoder().encode(source).length, limit);
    text = source;
  } else {
    requireSize(file, source.byteLength, limit);
    text = decodeBytes(source instanceof Uint8Array ? source : new Uint8Array(source), file);
  }
  if (looksBinary(text)) throw new FileError(file, "The file is binary, not text.");
  // Joined files carry marks in the middle, and old editors end a file with Ctrl-Z.
  text = text.replaceAll("\ufeff", "").replace(/\r\n?/g, "\n");
  if (text.endsWith("\x1a")) text = text.slice(0, -1);
  if (text.trim() === "") throw new FileError(file, "The file is empty.");
  return text.normalize("NFC");
}

function decodeBytes(bytes: Uint8Array, file: string): string {
  const opening = String.fromCharCode(...bytes.subarray(0, 5));
  const known = NOT_TEXT.find(([signature]) => opening.startsWith(signature));
  if (known) throw new FileError(file, known[1]);
  const wide = utf16Of(bytes, opening);
  try {
    return new TextDecoder(wide ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    if (wide) throw new FileError(file, "The file is binary, or UTF-16 text that is damaged.");
    const unmarked = opening.startsWith("\xef\xbb\xbf") ? bytes.subarray(3) : bytes;
    return decodeLegacy(unmarked);
  }
}

/** Line by line, since lines pasted into one file may differ in their encoding. */
function decodeLegacy(bytes: Uint8Array): string {
  const utf8 = new TextDecoder();
  const latin = new TextDecoder("windows-1252");
  const lines: string[] = [];
  for (let from = 0; from < bytes.length; ) {
    const to = bytes.indexOf(10, from) + 1 || bytes.length;
    const line = bytes.subarray(from, to);
    const text = utf8.decode(line);
    lines.push(text.includes("\ufffd") ? latin.decode(line) : text);
    from = to;
  }
  return lines.join("").replace(/[\x80-\x9f]/g, (code) => WINDOWS_1252[code.charCodeAt(0) - 0x80]!);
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
