/**
 * Fourteen letters and digits that change with any accidental change to the text: two 32-bit
 * multiplicative hashes. Share codes depend on it, so it must never change.
 */
export function fingerprint(text: string): string {
  let first = 0x811c9dc5;
  let second = text.length;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ code, 0x2c1b3c6d);
  }
  return [first, second].map((hash) => (hash >>> 0).toString(36).padStart(7, "0")).join("");
}
