/** How a zip file begins, and how Microsoft's older container does. */
export const SIGNATURES: Readonly<Record<"zip" | "compound", string>> = {
  zip: "PK\x03\x04",
  compound: "\xd0\xcf\x11\xe0",
};

/** A file's first four bytes, as text. */
export function signatureOf(bytes: Uint8Array | ArrayBuffer): string {
  return String.fromCharCode(...new Uint8Array(bytes.slice(0, 4)));
}

/** Whether bytes begin as an office file does. Such a list needs `readWordList`. */
export function isOfficeFile(bytes: Uint8Array | ArrayBuffer): boolean {
  return Object.values(SIGNATURES).includes(signatureOf(bytes));
}
