import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { FileError } from "../text/problem.ts";
import { damaged, tooLarge } from "./refusals.ts";

/** The most XML that one file may unpack to. Markup takes several times the room of its text. */
export const UNPACKED_BYTES: number = 100 * 2 ** 20;
/** Deflate expands at most about a thousandfold, so one step overshoots the limit by little. */
const STEP_BYTES = 8_192;
const MOST_PARTS = 10_000;

/**
 * The text of each wanted part of a zip file. The sizes that the file declares are checked first,
 * and then the real ones as they are unpacked, since the declared ones may be false.
 */
export function unzipTexts(bytes: Uint8Array, wanted: RegExp, file: string): Map<string, string> {
  try {
    const names = declaredParts(bytes, wanted, file);
    const texts = inflateParts(bytes, names, file);
    if (texts.size === names.size) return texts;
  } catch (error) {
    if (error instanceof FileError) throw error;
  }
  throw damaged(file);
}

function declaredParts(bytes: Uint8Array, wanted: RegExp, file: string): Set<string> {
  const names = new Set<string>();
  let [parts, total] = [0, 0];
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (++parts > MOST_PARTS) throw damaged(file);
      if (!wanted.test(name)) return false;
      names.add(name);
      total += originalSize;
      if (total > UNPACKED_BYTES) throw tooLarge(file, UNPACKED_BYTES);
      return false;
    },
  });
  return names;
}

function inflateParts(bytes: Uint8Array, names: Set<string>, file: string): Map<string, string> {
  const texts = new Map<string, string>();
  let total = 0;
  const unzip = new Unzip((part) => {
    if (!names.has(part.name)) return;
    const decoder = new TextDecoder();
    let text = "";
    part.ondata = (error, data, isLast) => {
      if (error) throw error;
      total += data.length;
      if (total > UNPACKED_BYTES) throw tooLarge(file, UNPACKED_BYTES);
      text += decoder.decode(data, { stream: !isLast });
      if (isLast) texts.set(part.name, text);
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let from = 0; from < bytes.length && texts.size < names.size; from += STEP_BYTES) {
    unzip.push(bytes.subarray(from, from + STEP_BYTES), from + STEP_BYTES >= bytes.length);
  }
  return texts;
}
