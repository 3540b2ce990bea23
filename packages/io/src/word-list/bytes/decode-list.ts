import { LIMITS, type Message, message, refuse } from "@wordtangle/core";
import {
  decodeAs,
  decodeText,
  decodeUnicode,
  hasByteOrderMark,
  requireText,
  type Source,
  textBytes,
  tidyText,
} from "../../text/decode.ts";
import { excerpt, printable, quoted } from "../../text/printable.ts";
import { FileError } from "../../text/problem.ts";
import type { Settings } from "../tables/table.ts";
import type { EncodingCandidate } from "../word-list.ts";

/** A list's text, and how its bytes were read. */
export interface Decoded {
  readonly text: string;
  /** Absent for Unicode that was not named. */
  readonly encoding?: string;
  readonly candidates: EncodingCandidate[];
  readonly doubts: Message[];
}

type Detector = (bytes: Uint8Array) => string[];

const SAMPLE_BYTES = 20_000;
const READINGS_IN_WARNING = 3;

/** Decodes a list in the encoding that is named, or else as Unicode, or else in the likeliest. */
export function decodeList(source: Source, settings: Settings, detect: Detector): Decoded {
  return unicodeList(source, settings) ?? legacyList(source, settings, detect);
}

/** The same, but the detector, which is large, is loaded only for bytes that are not Unicode. */
export async function decodeListLazily(source: Source, settings: Settings): Promise<Decoded> {
  return (
    unicodeList(source, settings) ??
    legacyList(source, settings, (await import("./detector.ts")).likelyEncodings)
  );
}

function unicodeList(source: Source, { file, encoding }: Settings): Decoded | null {
  const named = encoding === undefined ? undefined : encodingOf(encoding);
  const certain = { candidates: [], doubts: [] };
  if (typeof source === "string")
    return { ...certain, text: decodeText(source, file, LIMITS.listBytes) };
  const bytes = textBytes(source, file, LIMITS.listBytes);
  if (named && !hasByteOrderMark(bytes)) {
    const isUnicode = named.startsWith("utf-") || decodeAs("utf-8", bytes, true) !== null;
    return isUnicode ? { ...certain, text: textIn(named, bytes, file), encoding: named } : null;
  }
  const text = decodeUnicode(bytes, file);
  return text === null ? null : { ...certain, text: tidyText(requireText(text, file), file) };
}

/** Even where the encoding is named, the other readings are given, so that it can be changed. */
function legacyList(source: Source, { file, encoding }: Settings, detect: Detector): Decoded {
  const bytes = new Uint8Array(source as ArrayBuffer);
  const lines = linesBeyondAscii(bytes);
  const candidates: EncodingCandidate[] = [];
  const readings = new Set<string | null>([null]);
  for (const each of detect(lines)) {
    const text = decodeAs(each, lines, true);
    if (!readings.has(text)) candidates.push({ encoding: each, sample: sampleWords(text!) });
    readings.add(text);
  }
  const taken = encoding === undefined ? candidates[0]!.encoding : encodingOf(encoding);
  const text = textIn(taken, bytes, file, encoding !== undefined);
  return { text, encoding: taken, candidates, doubts: encoding ? [] : [guessed(candidates)] };
}

/** Some whole lines, from the first that is not ASCII. */
function linesBeyondAscii(bytes: Uint8Array): Uint8Array {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  const from = Math.max(bytes.lastIndexOf(10, first) + 1, first - SAMPLE_BYTES / 2);
  const lines = bytes.subarray(from, from + SAMPLE_BYTES);
  const end = lines.length < SAMPLE_BYTES ? 0 : lines.lastIndexOf(10) + 1;
  return end > 0 ? lines.subarray(0, end) : lines;
}

/** The first few words that the encoding makes a difference to. */
function sampleWords(text: string): string {
  const words = text.split(/[\t\n\r ,;|"]+/).filter((word) => /\P{ASCII}/u.test(word));
  return printable([...new Set(words)].slice(0, 4).join(", ").slice(0, 60));
}

function textIn(encoding: string, bytes: Uint8Array, file: string, fatal = true): string {
  const text = decodeAs(encoding, bytes, fatal);
  if (text !== null) return tidyText(requireText(text, file), file);
  const english = `The file is not in the encoding ${encoding}.`;
  throw new FileError(file, message("list.wrong-encoding", { encoding }, english));
}

function encodingOf(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    const english = `${quoted(label)} is not a known encoding. Try utf-8, windows-1250, windows-1251, macintosh or shift_jis.`;
    return refuse("list.unknown-encoding", { encoding: excerpt(label) }, english);
  }
}

/** The detector's confidence does not tell its misses from its hits, so every guess is shown. */
function guessed(all: readonly EncodingCandidate[]): Message {
  const candidates = all.slice(0, READINGS_IN_WARNING);
  const [taken, ...others] = candidates.map(({ encoding, sample }) => `${encoding} ("${sample}")`);
  const english = `The file's encoding is unclear. It was read as ${taken}, but could be ${others.join(" or ")}.`;
  return message("encoding-unsure", { candidates }, english);
}
