import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** Text as deflated Base64, which halves what the clues take up when installed. */
export function packText(text: string): string {
  return btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
}

/** The text that `packText` was given. */
export function unpackText(packed: string): string {
  return strFromU8(inflateSync(strToU8(atob(packed), true)));
}
