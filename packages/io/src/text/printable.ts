/**
 * Makes text from a file safe to show on one line. Line breaks and tabs become spaces; control
 * codes, which a terminal would obey, become �; and direction overrides are dropped.
 */
export function printable(text: string): string {
  return text
    .replace(/[\t\n\r\u2028\u2029]+/g, " ")
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/[\p{Cc}\p{Cs}]/gu, "\ufffd");
}

/** Text that is safe to put in a message, cut short if it is long. */
export function excerpt(text: string): string {
  return printable(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

/** An excerpt in quotes. */
export function quoted(text: string): string {
  return `"${excerpt(text)}"`;
}
