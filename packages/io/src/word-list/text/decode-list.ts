import { LIMITS, type Message, message, refuse } from "@wordtangle/core";
import { decodeLegacy, decodeText, type Source } from "../../text/decode.ts";
import { excerpt, printable, quoted } from "../../text/printable.ts";
import { FileError } from "../../text/problem.ts";
import { rankEncodings } from "../language/encodings.ts";
import type { Settings } from "../sheet.ts";
import type { EncodingCandidate } from "../word-list.ts";

/** A list's text, and how its bytes were read. */
export interface Decoded {
  text: string;
  /** Absent for Unicode that was not named. */
  encoding?: string;
  candidates: EncodingCandidate[];
  notes: Message[];
  doubts: Message[];
}

const WESTERN = "windows-1252";
const SAMPLE_BYTES = 4_096;
const LINE_BYTES = 400;
/** A lead of fewer bits than this is too small to trust. */
const CLEAR_LEAD = 4;

/** Decodes a list in the encoding that is named, or else as Unicode, or else in the likeliest. */
export function decodeList(source: Source, { file, encoding }: Settings): Decoded {
  const named = encoding === undefined ? undefined : encodingOf(encoding);
  const found: Decoded = { text: "", candidates: [], notes: [], doubts: [] };
  const decode = (bytes: Uint8Array): string => {
    const ranked = rank(bytes);
    found.candidates = ranked.map(({ encoding, text }) => ({ encoding, sample: sampleOf(text) }));
    found.encoding = named ?? ranked[0]?.encoding ?? WESTERN;
    if (!named)
      remark(found, ranked.filter(({ cost }) => cost < ranked[0]!.cost + CLEAR_LEAD).length);
    const text = decodeAs(found.encoding, bytes, named !== undefined);
    if (text !== null) return text;
    const english = `The file is not in the encoding ${found.encoding}.`;
    throw new FileError(
      file,
      message("list.wrong-encoding", { encoding: found.encoding }, english),
    );
  };
  found.text = decodeText(source, file, LIMITS.listBytes, { decode, always: named !== undefined });
  return found;
}

function encodingOf(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    const english = `${quoted(label)} is not a known encoding. Try utf-8, windows-1250, windows-1251, macintosh or shift_jis.`;
    return refuse("list.unknown-encoding", { encoding: excerpt(label) }, english);
  }
}

/** `null` where the bytes are not valid and that is fatal, or the runtime lacks the encoding. */
function decodeAs(encoding: string, bytes: Uint8Array, fatal: boolean): string | null {
  if (encoding === WESTERN) return decodeLegacy(bytes);
  try {
    return new TextDecoder(encoding, { fatal }).decode(bytes);
  } catch {
    return null;
  }
}

/** Ranks the encodings by the first lines that are not UTF-8. */
function rank(bytes: Uint8Array): ReturnType<typeof rankEncodings> {
  const utf8 = new TextDecoder();
  const sample: number[] = [];
  let [legacyLines, unicodeLines] = [0, 0];
  for (let from = 0, to = 0; from < bytes.length && sample.length < SAMPLE_BYTES; from = to + 1) {
    let isAscii = true;
    for (to = from; to < bytes.length && bytes[to] !== 10 && bytes[to] !== 13; to++) {
      if (bytes[to]! > 0x7f) isAscii = false;
    }
    if (isAscii) continue;
    const line = bytes.subarray(from, to);
    if (utf8.decode(line).includes("\ufffd")) {
      const start = Math.max(0, line.findIndex((byte) => byte > 0x7f) - 20);
      sample.push(...line.subarray(start, start + LINE_BYTES), 10);
      legacyLines++;
    } else {
      unicodeLines++;
    }
  }
  // A few damaged or pasted lines in UTF-8 are read one by one, as Windows-1252.
  if (legacyLines === 0 || unicodeLines > legacyLines) return [];
  const telling = new Uint8Array(sample);
  return rankEncodings((encoding) => decodeAs(encoding, telling, false));
}

/** The first few words that the encoding makes a difference to. */
function sampleOf(text: string): string {
  const words = text.split(/[\t\n ,;|"]+/).filter((word) => /\P{ASCII}/u.test(word));
  return printable([...new Set(words)].slice(0, 4).join(", ").slice(0, 60));
}

/** Says which encoding was taken, or that several are about as likely. */
function remark({ candidates, notes, doubts }: Decoded, contenders: number): void {
  const [best] = candidates;
  if (contenders > 1) {
    const close = candidates.slice(0, Math.min(contenders, 4));
    const [taken, ...others] = close.map(({ encoding, sample }) => `${encoding} ("${sample}")`);
    const english = `The file's encoding is unclear. It was read as ${taken}, but could be ${others.join(" or ")}.`;
    doubts.push(message("encoding-unsure", { candidates: close }, english));
  } else if (best && best.encoding !== WESTERN) {
    const english = `The file was read in the encoding ${best.encoding}: "${best.sample}".`;
    notes.push(message("list.encoding", { ...best }, english));
  }
}
