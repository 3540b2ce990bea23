import type { Heading } from "./table.ts";

/** A line of text, and the place where it ends. */
export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  readonly end: number;
}

/** What the comments at the top of a list declare, in this project's way, Anki's or Excel's. */
export interface Directives {
  title?: string;
  separator?: string;
  html?: boolean;
  /** The names of the columns, with the separator between them. */
  columns?: string;
  /** Columns, from 0, that hold Anki's bookkeeping, and what it calls them. */
  readonly reserved: Map<number, string>;
}

/** A longer row is no entry, and is not taken apart. */
export const ROW_CHARACTERS = 100_000;

// "#" also heads a column of numbers, and starts "#1" and a spreadsheet's "#N/A".
const COMMENT =
  /^\s*(?:\/\/|<!--.*-->$|#(?![\t,;|\d]|N\/A\b|[A-Z/0]{3,5}[!?][\t,;|]| *[|,;\t])|"?sep=.|"# )/i;
const DIRECTIVE = /^"?# ?(separator|html|columns|(\w+) column) ?:(.*)/is;
const TITLE = /^("?)# ?title ?:(.{0,5000})/im;
const FRONT_MATTER =
  /^\s*(?:--- *\n(?:#.*\n)*[\w-]+:.*|\+\+\+)\n(?:.*\n){0,50}?(?:---|\+\+\+|\.\.\.) *\n(?=\s*\S)/;
const LONGEST_HEADING = 120;

/** The lines that are not blank, one at a time, so that a long list is never held twice. */
export function* linesOf(text: string, after?: Line): Generator<Line, undefined> {
  let number = after?.number ?? 0;
  for (let from = after ? after.end + 1 : 0; from < text.length; ) {
    const next = text.indexOf("\n", from);
    const end = next < 0 ? text.length : next;
    const line = text.slice(from, end);
    number++;
    if (line.trim() !== "") yield { number, text: line, end };
    from = end + 1;
  }
}

/** Markdown's front matter becomes blank lines, but for its title, which becomes a directive. */
export function withoutFrontMatter(text: string): string {
  return text.replace(FRONT_MATTER, (matter) =>
    matter.replace(/^(?:title ?[:=] *(["']?)(.+)\1|.*)$/gim, (_, __, title) =>
      title ? `# title: ${title}` : "",
    ),
  );
}

/**
 * Whether a line that has at least `full` characters was cut short by the edge of a page, and goes
 * on in the next.
 */
export function isWrapped(line: string, next: string, full = 45): boolean {
  const end = line.slice(-20).trimEnd();
  if (line.length < full || /[.!?)"”]$/.test(end)) return false;
  return (
    /^[\s¿¡]*(?:\p{Ll}|\d+ \p{Ll})/u.test(next) ||
    (line.length > 40 && /(?:,| (?:the|of|an?|and|or|as|that|which))$/.test(end))
  );
}

/** Whether a line is a comment or a directive. */
export function isComment(line: string): boolean {
  return COMMENT.test(line);
}

/** The heading that a comment could be: Markdown's `## Week 1`, or Pleco's `//Course/Level 1`. */
export function commentHeading(line: string): Heading | undefined {
  if (line.length > LONGEST_HEADING || DIRECTIVE.test(line) || TITLE.test(line)) return undefined;
  const [, marks, words] = /^(#{1,6}|\/\/)([^#]+)#*$/.exec(asTyped(line)) ?? [];
  if (!marks || !/[\p{L}\d]/u.test(words!)) return undefined;
  return { text: words!.trim(), level: marks.length, isComment: true };
}

/** Whether a line is only drawn: under a title or a table's header, or as a code fence. */
export function isRule(line: string): boolean {
  if (line.startsWith("```")) return true;
  return !/[^\s|:+=*_`~─-╿-]/.test(line) && /[-=*_`~─-╿]{2}|\| ?:?-/.test(line);
}

/** Reads the directives above the first row. A title may also stand further down. */
export function readDirectives(text: string): Directives {
  const found: Directives = { reserved: new Map() };
  for (const line of linesOf(text)) {
    if (!isComment(line.text) && !isRule(line.text)) break;
    found.separator ??= /^"?sep=(.)/i.exec(line.text)?.[1];
    const [, key = "", reserved, rest = ""] =
      DIRECTIVE.exec(line.text.slice(0, ROW_CHARACTERS)) ?? [];
    const value = unpadded(rest);
    const name = key.toLowerCase();
    if (reserved) found.reserved.set(Number(value) - 1, reserved);
    else if (name === "html") found.html = value.toLowerCase() === "true";
    else if (name === "columns") found.columns = rest;
    else if (name === "separator") found.separator = value || rest[0];
  }
  const [, quote, title] = TITLE.exec(text) ?? [];
  if (title)
    found.title = quote ? unpadded(title).slice(0, -1).replaceAll('""', '"') : unpadded(title);
  return found;
}

/** A line as it was typed, before a spreadsheet quoted and padded it. */
export function asTyped(line: string): string {
  return unquoted(unpadded(line));
}

/** A line without the empty cells that a spreadsheet pads it with. */
export function unpadded(line: string): string {
  let end = line.length;
  while (end > 0 && ",;|\t ".includes(line[end - 1]!)) end--;
  return line.slice(0, end).trim();
}

/** A line that a spreadsheet saved as one quoted cell, as it was typed. Others stay as they are. */
export function unquoted(line: string): string {
  if (line.length < 2 || !line.startsWith('"') || !line.endsWith('"')) return line;
  const parts = line.slice(1, -1).split('""');
  return parts.some((part) => part.includes('"')) ? line : parts.join('"');
}
