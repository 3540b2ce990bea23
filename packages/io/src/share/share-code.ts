import {
  type AnyPuzzle,
  type GamePuzzle,
  InputError,
  isReleasedKind,
  LIMITS,
  message,
  messageOf,
  refuse,
  requireArgument,
} from "@wordtangle/core";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { parseJson } from "../formats/fields.ts";
import { NEWEST_VERSION, refuseUnknownGame } from "../formats/format.ts";
import { formatOf, loadPuzzle } from "../stored-puzzle.ts";
import { fingerprint } from "../text/fingerprint.ts";

const CHECKSUM_LENGTH = 7;
/** Deflate inflates about a thousandfold at most, so a slice adds no more than a megabyte. */
const SLICE_BYTES = 1024;
const ROUTE = "#/p/";
/** Each mail program or link checker on the way may escape a link once more. */
const MOST_ESCAPINGS = 4;
const SLOT = '<meta name="wordtangle-puzzle" content="">';

const tooLarge = (): InputError =>
  new InputError(
    message(
      "share.too-large",
      { megabytes: 1 },
      "The share code holds more than the limit of 1 MB.",
    ),
  );
const damaged = (): InputError =>
  new InputError(
    message(
      "share.damaged",
      {},
      "The share code is damaged or cut short. Copy the whole link again.",
    ),
  );
const checksum = (text: string): string => fingerprint(text).slice(0, CHECKSUM_LENGTH);

/** A code that carries a whole puzzle of any game, with its undo budget but not its par. */
export function encodeShareCode(puzzle: GamePuzzle): string {
  requireArgument(!("getView" in Object(puzzle)), "puzzle", "playthrough.puzzle");
  const format = formatOf(puzzle?.kind);
  const json = strToU8(JSON.stringify(format.storePuzzle(format.shared(puzzle))));
  if (json.length > LIMITS.gameBytes) throw tooLarge();
  const base64 = btoa(strFromU8(deflateSync(json, { level: 9 }), true));
  const body = `w${format.version(puzzle)}-${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  // The checksum goes last because chat programs drop a - or _ from the end of a link.
  return body + checksum(body);
}

/**
 * Reads a share link or a bare code of any game, and checks the puzzle as a file is checked. A sender
 * could claim any par, so a Jumble comes without one: see `provePar`. Throws an `InputError`.
 */
export function readShareCode(linkOrCode: string): GamePuzzle {
  requireArgument(typeof linkOrCode === "string", "a link or code", "a string");
  if (linkOrCode.length > 2 * LIMITS.gameBytes) throw tooLarge();
  const found = /^[<("'#[]*(w(\d{1,6})-[\w-]*)/.exec(undressed(linkOrCode).split(ROUTE).at(-1)!);
  if (!found) refuse("share.not-a-code", {}, "This is not a WordTangle share link or code.");
  const version = Number(found[2]);
  if (version > NEWEST_VERSION) {
    refuse(
      "share.newer",
      { version },
      `The share code has version ${version}; update WordTangle to open it.`,
    );
  }
  const body = found[1]!.slice(0, -CHECKSUM_LENGTH);
  if (body + checksum(body) !== found[1]) throw damaged();
  const json = inflate(body.slice(body.indexOf("-") + 1));
  try {
    const puzzle = loadPuzzle(parseJson(json));
    return formatOf(puzzle.kind).shared(puzzle);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cause = messageOf(error);
    refuse("share.unplayable", { cause }, `The shared puzzle cannot be played. ${cause.message}`);
  }
}

/** `readShareCode` for a program that plays only WordTangle and Jumble. It refuses other games. */
export function decodeShareCode(linkOrCode: string): AnyPuzzle {
  const puzzle = readShareCode(linkOrCode);
  const { kind } = puzzle;
  return isReleased(puzzle) ? puzzle : refuseUnknownGame(kind);
}

function isReleased(puzzle: GamePuzzle): puzzle is AnyPuzzle {
  return isReleasedKind(puzzle.kind);
}

/** A link without what mail programs do to it: escaping, wrapping, and quoting each line with >. */
function undressed(link: string): string {
  let text = link;
  for (let times = 0; times < MOST_ESCAPINGS; times++) {
    text = text.replace(/%([0-7][\da-f])/gi, (_, hex) =>
      String.fromCharCode(Number.parseInt(hex, 16)),
    );
  }
  // A > that does not begin a line closes <a link>, and so marks where the code ends.
  return text
    .replace(/(^|=?[\r\n])[\s>]*/g, "")
    .replace(/[\s\u00ad\u200b\\]|%C2%A[0D]|%E2%80%8B/gi, "");
}

/** A link that opens the puzzle in the web app hosted at `baseUrl`. */
export function shareLink(puzzle: GamePuzzle, baseUrl: string): string {
  if (!/^https?:\/\/[^\s/#]\S*$/i.test(baseUrl)) {
    refuse("share.bad-address", {}, "The web app's address must start with https:// or http://.");
  }
  return baseUrl.split("#", 1)[0] + ROUTE + encodeShareCode(puzzle);
}

/**
 * One self-contained page that plays the puzzle, from the web app's `single.html`. Only the share
 * code goes in, so no text of the author's can become markup.
 */
export function singlePage(puzzle: GamePuzzle, template: string): string {
  requireArgument(typeof template === "string", "template", "the text of single.html");
  if (!template.includes(SLOT)) refuse("share.no-slot", {}, "The page has no slot for a puzzle.");
  return template.replace(SLOT, SLOT.replace('""', `"${encodeShareCode(puzzle)}"`));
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
