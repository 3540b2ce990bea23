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
export function* linesOf(text: string): Generator<[number, string], undefined> {
  const restOfLine = /[^\r\n]*/y;
  for (let at = 0, line = 1; at < text.length; at++, line++) {
    const first = text.charCodeAt(at);
    if (first !== LF && first !== CR) {
      restOfLine.lastIndex = at;
      const content = restOfLine.exec(text)![0].trim();
      at = restOfLine.lastIndex;
      if (content !== "") yield [line, content];
    }
    if (text.charCodeAt(at) === CR && text.charCodeAt(at + 1) === LF) at++;
  }
}
