import type { Round } from "@wordtangle/core";
import { tidy } from "../text/marks.ts";
import { parseAnswer } from "../text/tiles.ts";
import { integerIn, SEPARATORS, splitCells } from "./cells.ts";

/** A line of a game file, numbered from 1. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

export interface Header {
  readonly width: number;
  readonly height: number;
  readonly rounds: number;
  readonly separator: string;
  /** The header has quotes or empty cells, so the file has been through a spreadsheet. */
  readonly fromSpreadsheet: boolean;
}

export const isBlank = ({ text }: Line): boolean => !/[^\s,;"\u200b]/.test(text);

export const isComment = ({ text }: Line): boolean => /^[\s,;"]*(#|sep=.?"?$)/.test(text);

export function parseHeader(line: string): Header | null {
  const text = line.split("#", 1)[0]!.trim();
  for (const separator of [...SEPARATORS, " "]) {
    const cells = splitCells(text, separator).filter((cell) => separator !== " " || cell !== "");
    if (cells.length !== 3) continue;
    const [width, height, rounds] = cells.map(integerIn);
    if (width == null || height == null || rounds == null) continue;
    const fromSpreadsheet = line.includes('"') || line.split(separator).length > 3;
    return { width, height, rounds, separator, fromSpreadsheet };
  }
  return null;
}

/** The first cell is the answer, the last two are the start, and all between is the hint. */
export function parseRound(text: string, header: Header): Round | null {
  for (const separator of new Set([header.separator, ...SEPARATORS])) {
    if (separator === " ") continue;
    const cells = splitCells(text, separator);
    const [column, row] = cells.slice(-2).map(integerIn);
    if (cells.length < 4 || column == null || row == null) continue;
    // A hint falls into several cells when its commas were not quoted.
    const hint = tidy(cells.slice(1, -2).join(","));
    return { answer: parseAnswer(cells[0]!), hint, column, row };
  }
  return null;
}

function textOf({ text }: Line, header: Header): string {
  return tidy(header.fromSpreadsheet ? splitCells(text, header.separator).join(",") : text);
}

/** What each comment of the form `# name: text` says. */
export function findNotes(name: string, comments: readonly Line[], header: Header): Line[] {
  const note = new RegExp(`^#\\s*${name}\\s*:(.*)$`, "i");
  return comments.flatMap((comment) => {
    const text = note.exec(textOf(comment, header))?.[1]?.trim();
    return text === undefined ? [] : [{ number: comment.number, text }];
  });
}

/** A `# title:` comment wins over a line of text above the header. */
export function findTitle(
  comments: readonly Line[],
  above: readonly Line[],
  header: Header,
): string {
  const headings = above.map((line) => textOf(line, header));
  const heading = headings.find((text) => !/^width\W+height\W/i.test(text));
  return findNotes("title", comments, header)[0]?.text ?? heading ?? "";
}
