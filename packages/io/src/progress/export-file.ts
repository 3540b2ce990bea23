// What export and import must agree on, so that the one never writes what the other refuses.

/** The most bytes that an import takes: some 80,000 dailies. */
export const EXPORT_BYTES: number = 100 * 2 ** 20;

/** Each save is compared with every copy of its game, so the copies must be few. */
export const MOST_COPIES = 20;

const HEADER = /^\{\s*"format":\s*"wordtangle-export",\s*"saves":\s*(\d+)\s*\}$/;
const LF = 10;
const CR = 13;

/** The first line of an export. */
export function headerFor(saves: number): string {
  return JSON.stringify({ format: "wordtangle-export", saves });
}

/** How many saves a header announces; `null` for any other line. */
export function announcedBy(line: string): number | null {
  const header = HEADER.exec(line);
  return header && Number(header[1]);
}

/** The lines that are not blank, with their numbers. */
export function* linesOf(text: string): Generator<[number, string]> {
  for (let from = 0, to = 0, line = 1; to <= text.length; to++) {
    const code = to < text.length ? text.charCodeAt(to) : LF;
    if (code !== LF && code !== CR) continue;
    const content = from === to ? "" : text.slice(from, to).trim();
    if (content !== "") yield [line, content];
    if (code === CR && text.charCodeAt(to + 1) === LF) to++;
    from = to + 1;
    line++;
  }
}
