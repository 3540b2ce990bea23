import { type AnyPuzzle, InputError, LIMITS } from "@wordtangle/core";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { loadPuzzle, parseJson, storePuzzle } from "../stored-puzzle.ts";
import { fingerprint } from "../text/fingerprint.ts";

const VERSION = 1;
const CHECKSUM_LENGTH = 7;
/** Deflate inflates about a thousandfold at most, so a slice adds no more than a megabyte. */
const SLICE_BYTES = 1024;
const ROUTE = "#/p/";
const SLOT = '<meta name="wordtangle-puzzle" content="">';

const tooLarge = (): InputError =>
  new InputError("The share code holds more than the limit of 1 MB.");
const damaged = (): InputError =>
  new InputError("The share code is damaged or cut short. Copy the whole link again.");
const checksum = (text: string): string => fingerprint(text).slice(0, CHECKSUM_LENGTH);

/** A code that carries a whole puzzle of either game, with its undo budget but not its par. */
export function encodeShareCode(puzzle: AnyPuzzle): string {
  const json = strToU8(JSON.stringify(storePuzzle(withoutPar(puzzle))));
  if (json.length > LIMITS.gameBytes) throw tooLarge();
  const base64 = btoa(strFromU8(deflateSync(json, { level: 9 }), true));
  const body = `w${VERSION}-${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  // The checksum goes last because chat programs drop a - or _ from the end of a link.
  return body + checksum(body);
}

/**
 * Reads a share link or a bare code, and checks the puzzle as a file is checked. A sender could
 * claim any par, so a Jumble comes without one: prove it with `makeJumble`. Throws an `InputError`.
 */
export function decodeShareCode(linkOrCode: string): AnyPuzzle {
  if (linkOrCode.length > 2 * LIMITS.gameBytes) throw tooLarge();
  // Mail programs wrap a long link, escape its # and put punctuation around it.
  const text = linkOrCode.replace(/\s/g, "").replace(/%23/g, "#").replace(/%2F/gi, "/");
  const found = /^[<("'#]*(w(\d{1,6})-[\w-]*)/.exec(text.split(ROUTE).at(-1)!);
  if (!found) throw new InputError("This is not a WordTangle share link or code.");
  if (Number(found[2]) > VERSION) {
    throw new InputError(`The share code has version ${found[2]}; update WordTangle to open it.`);
  }
  const body = found[1]!.slice(0, -CHECKSUM_LENGTH);
  if (body + checksum(body) !== found[1]) throw damaged();
  const json = inflate(body.slice(body.indexOf("-") + 1));
  try {
    return withoutPar(loadPuzzle(parseJson(json)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`The shared puzzle cannot be played. ${error.message}`);
  }
}

/** A link that opens the puzzle in the web app hosted at `baseUrl`. */
export function shareLink(puzzle: AnyPuzzle, baseUrl: string): string {
  if (!/^https?:\/\/[^\s/#]\S*$/i.test(baseUrl)) {
    throw new InputError("The web app's address must start with https:// or http://.");
  }
  return baseUrl.split("#", 1)[0] + ROUTE + encodeShareCode(puzzle);
}

/**
 * One self-contained page that plays the puzzle, from the web app's `single.html`. Only the share
 * code goes in, so no text of the author's can become markup.
 */
export function singlePage(puzzle: AnyPuzzle, template: string): string {
  if (!template.includes(SLOT)) throw new InputError("The page has no slot for a puzzle.");
  return template.replace(SLOT, SLOT.replace('""', `"${encodeShareCode(puzzle)}"`));
}

function withoutPar(puzzle: AnyPuzzle): AnyPuzzle {
  if (puzzle.kind === "tangle") return puzzle;
  const { bestFound: _bestFound, ...rest } = puzzle;
  return { ...rest, par: null };
}

function inflate(base64: string): string {
  const decoder = new TextDecoder();
  let json = "";
  let size = 0;
  const inflater = new Inflate((chunk, last) => {
    size += chunk.length;
    json += decoder.decode(chunk, { stream: !last });
  });
  try {
    const bytes = strToU8(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), true);
    for (let at = 0; at < bytes.length && size <= LIMITS.gameBytes; at += SLICE_BYTES) {
      inflater.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    }
  } catch {
    throw damaged();
  }
  if (size > LIMITS.gameBytes) throw tooLarge();
  return json;
}
