// What the codes of puzzles, sets and results have in common.
import { InputError, LIMITS, message, messageOf, refuse, requireArgument } from "@wordtangle/core";
import { Inflate, strFromU8, strToU8 } from "fflate";
import { fingerprint } from "../text/fingerprint.ts";

export const CHECKSUM_LENGTH = 7;
/** Deflate inflates about a thousandfold at most, so a slice adds no more than a megabyte. */
const SLICE_BYTES = 1024;
/** Each mail program or link checker on the way may escape a link once more. */
const MOST_ESCAPINGS = 4;
const SLOT = '<meta name="wordtangle-puzzle" content="">';

/** How a kind of code begins, and the route that a link puts before it. */
export interface CodeKind {
  readonly letter: string;
  readonly route: string;
  readonly newest: number;
}

export const tooLarge = (): InputError =>
  new InputError(
    message(
      "share.too-large",
      { megabytes: 1 },
      "The share code holds more than the limit of 1 MB.",
    ),
  );
export const damaged = (): InputError =>
  new InputError(
    message(
      "share.damaged",
      {},
      "The share code is damaged or cut short. Copy the whole link again.",
    ),
  );

/** The text and its checksum, which goes last because chat programs drop a final - or _. */
export function sealed(body: string): string {
  return body + fingerprint(body).slice(0, CHECKSUM_LENGTH);
}

export function isSealed(code: string): boolean {
  return sealed(code.slice(0, -CHECKSUM_LENGTH)) === code;
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64(text: string): Uint8Array {
  try {
    return strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
  } catch {
    throw damaged();
  }
}

/** The code of this kind that a link holds or that the text is, whether whole or damaged. */
export function findCode(linkOrCode: string, { letter, route }: CodeKind): string | undefined {
  requireArgument(typeof linkOrCode === "string", "a link or code", "a string");
  if (linkOrCode.length > 2 * LIMITS.gameBytes) throw tooLarge();
  // Not `at`: a page may look at its code before its polyfills have loaded.
  const afterRoute = unwrapLink(linkOrCode).split(route).pop()!;
  const code = /^[<("'#[]*([a-z]\d{1,6}-[\w-]*)/.exec(afterRoute)?.[1];
  return code?.startsWith(letter) ? code : undefined;
}

/** The number after a code's letter. */
export function codeVersion(code: string): number {
  return Number.parseInt(code.slice(1), 10);
}

/** The bytes in a code. Throws an `InputError` if it is damaged, or from a newer release. */
export function codeBytes(code: string, { newest }: CodeKind): Uint8Array {
  const version = codeVersion(code);
  if (version > newest) {
    const english = `The share code has version ${version}; update WordTangle to open it.`;
    refuse("share.newer", { version }, english);
  }
  if (!isSealed(code)) throw damaged();
  return fromBase64(code.slice(code.indexOf("-") + 1, -CHECKSUM_LENGTH));
}

/** What `read` makes of a code's content. A fault that it finds is said to be the sender's. */
export function playable<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cause = messageOf(error);
    refuse("share.unplayable", { cause }, `The shared puzzle cannot be played. ${cause.message}`);
  }
}

/** A link without what mail programs do to it: escaping, wrapping, and quoting each line with >. */
export function unwrapLink(link: string): string {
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

/** The address of a route in the web app hosted at `baseUrl`. */
export function linkTo(baseUrl: string, route: string): string {
  if (!/^https?:\/\/[^\s/#]\S*$/i.test(baseUrl)) {
    refuse("share.bad-address", {}, "The web app's address must start with https:// or http://.");
  }
  return baseUrl.split("#", 1)[0] + route;
}

/** The web app's `single.html` with a code in its slot, and any further attributes after that. */
export function pageWith(template: string, code: string, attributes = ""): string {
  requireArgument(typeof template === "string", "template", "the text of single.html");
  if (!template.includes(SLOT)) refuse("share.no-slot", {}, "The page has no slot for a puzzle.");
  return template.replace(SLOT, SLOT.replace('""', `"${code}"${attributes}`));
}

/** Deflated text, which is refused as soon as it passes the limit. */
export function inflate(bytes: Uint8Array, dictionary?: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  const inflater = new Inflate({ dictionary }, (chunk, last) => {
    size += chunk.length;
    text += decoder.decode(chunk, { stream: !last });
  });
  try {
    for (let at = 0; at < bytes.length && size <= LIMITS.gameBytes; at += SLICE_BYTES) {
      inflater.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
    }
  } catch {
    throw damaged();
  }
  if (size > LIMITS.gameBytes) throw tooLarge();
  return text;
}
