import { strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import { FileError } from "../text/problem.ts";
import { damaged, tooLarge } from "../word-list/errors.ts";

/** The most XML that one file may unpack to. Markup takes several times the room of its text. */
export const UNPACKED_BYTES: number = 100 * 2 ** 20;
/** Deflate expands at most about a thousandfold, so one step overshoots the limit by little. */
const STEP_BYTES = 8_192;
const MOST_PARTS = 10_000;

const RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships";
const MAIN_PART =
  "http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument";

/** Programs differ in the case of a part's name, and in its slashes. */
const plainName = (name: string): string =>
  name.toLowerCase().replaceAll("\\", "/").replace(/^\//, "");

/**
 * The names in a zip file, and the text of each wanted part. The sizes that the file declares are
 * checked first, and then the real ones as they are unpacked, since the declared ones may be false.
 */
export function unzipTexts(
  bytes: Uint8Array,
  wanted: RegExp,
  file: string,
): { names: string[]; parts: Map<string, string> } {
  const names: string[] = [];
  let total = 0;
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (names.push(plainName(name)) > MOST_PARTS) throw damaged(file);
        if (wanted.test(plainName(name))) total += originalSize;
        if (total > UNPACKED_BYTES) throw tooLarge(file, UNPACKED_BYTES);
        return false;
      },
    });
    const needed = new Set(names.filter((name) => wanted.test(name)));
    const parts = inflateParts(bytes, needed, file);
    if (parts.size === needed.size) return { names, parts };
  } catch (error) {
    if (error instanceof FileError) throw error;
  }
  throw damaged(file);
}

/** Parts that have been checked, as an office file again, so that a library sees nothing else. */
export function packageOf(parts: ReadonlyMap<string, string>, main: string): Uint8Array {
  const all = new Map(parts)
    .set("[Content_Types].xml", "<Types/>")
    .set(
      "_rels/.rels",
      `<Relationships xmlns="${RELATIONSHIPS}"><Relationship Id="main" Type="${MAIN_PART}" Target="${main}"/></Relationships>`,
    );
  const files = [...all].map(([name, xml]) => [name, strToU8(xml)]);
  return zipSync(Object.fromEntries(files), { level: 0 });
}

function inflateParts(bytes: Uint8Array, names: Set<string>, file: string): Map<string, string> {
  const texts = new Map<string, string>();
  let total = 0;
  const unzip = new Unzip((part) => {
    if (!names.has(plainName(part.name))) return;
    const decoder = new TextDecoder();
    let text = "";
    part.ondata = (error, data, isLast) => {
      if (error) throw error;
      total += data.length;
      if (total > UNPACKED_BYTES) throw tooLarge(file, UNPACKED_BYTES);
      text += decoder.decode(data, { stream: !isLast });
      if (isLast) texts.set(plainName(part.name), text);
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let from = 0; from < bytes.length && texts.size < names.size; from += STEP_BYTES) {
    unzip.push(bytes.subarray(from, from + STEP_BYTES), from + STEP_BYTES >= bytes.length);
  }
  return texts;
}
