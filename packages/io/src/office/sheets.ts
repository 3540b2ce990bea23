import { message } from "@wordtangle/core";
import { answerLikeness } from "../word-list/answer.ts";
import { isGroupLabel } from "../word-list/group-label.ts";
import { isBlank, type Row, type Settings, type Sheet } from "../word-list/sheet.ts";
import { ROW_CHARACTERS, readDirectives } from "../word-list/text/lines.ts";
import { tooLong, unmarked } from "../word-list/text/rows.ts";
import { splitTyped, TYPED_SEPARATOR } from "../word-list/text/separators.ts";
import { textSheet } from "../word-list/text/text-sheet.ts";
import type { Block } from "./content.ts";

const OUTSIDE_TABLE = message("list.row-outside-table", {}, "The paragraph is outside the table.");

const textsOf = ({ cells }: Block): string[] => cells.filter((cell) => !isBlank(cell));

/** Rows and paragraphs as a sheet. Where each has one cell, they are read as typed lines would be. */
export function sheetOf(blocks: readonly Block[], settings: Settings, name?: string): Sheet {
  if (blocks.every((block) => textsOf(block).length <= 1))
    return { ...typedSheet(blocks, settings), name };
  const comments = blocks.filter(isComment).map((block) => block.cells[0]);
  const rows = blocks.filter((block) => !isComment(block)).map(rowOf);
  return { name, title: readDirectives(comments.join("\n")).title, rows: rows.values() };
}

function isComment(block: Block): boolean {
  return /^# ?title ?:/i.test(block.cells[0] ?? "") && textsOf(block).length === 1;
}

function rowOf(block: Block): Row {
  const { line, cells, bold, level, isParagraph } = block;
  const text = textsOf(block).join(", ");
  if (text.length > ROW_CHARACTERS) return { line, text, ...tooLong() };
  const heading = level ? { text, level } : undefined;
  const isHeading = heading || bold || isGroupLabel(text);
  const fault = isParagraph && !isHeading && line > 1 ? OUTSIDE_TABLE : undefined;
  return { line, text, ...unmarked(cells), emphasised: bold || isParagraph, heading, fault };
}

function typedSheet(blocks: readonly Block[], settings: Settings): Sheet {
  // Lines of the text are closed up to at most one blank between them, and mapped back after.
  const lines: string[] = [];
  const sources = new Map<number, Block>();
  for (const [at, block] of blocks.entries()) {
    if (at > 0 && block.line > blocks[at - 1]!.line + 1) lines.push("");
    const parts = textsOf(block)
      .join("")
      .split("\n")
      .filter((part) => !isBlank(part));
    for (const part of parts) sources.set(lines.push(block.level ? `## ${part}` : part), block);
  }
  const sheet = textSheet(lines.join("\n"), settings);
  function* rows(): Generator<Row, undefined> {
    for (const row of sheet.rows) {
      const { line, bold, listed, level } = sources.get(row.line)!;
      const heading =
        level && row.heading ? { ...row.heading, level, isComment: false } : row.heading;
      const text = level ? row.text.slice(3) : row.text;
      const cells = level ? [text] : row.cells;
      yield {
        ...row,
        line,
        text,
        cells,
        heading,
        marked: row.marked || listed,
        emphasised: row.emphasised || bold,
      };
    }
  }
  return { ...sheet, rows: rows() };
}

/**
 * A document's lists. Tables of one width that follow each other are one list, with the paragraphs
 * between them as its headings. Paragraphs that hold entries of their own are another.
 */
export function sheetsOfDocument(blocks: readonly Block[], settings: Settings): Sheet[] {
  const parts: { width: number; blocks: Block[] }[] = [];
  let waiting: Block[] = [];
  const add = (width: number, more: readonly Block[]): void => {
    if (parts.at(-1)?.width !== width) parts.push({ width, blocks: [] });
    for (const block of more) parts.at(-1)!.blocks.push(block);
  };
  const addWaiting = (width: number | undefined): void => {
    const end = waiting.filter(isEntry).length > 1 ? waiting.findLastIndex(isEntry) + 1 : 0;
    if (end > 0) add(0, waiting.slice(0, end));
    add(width ?? parts.at(-1)?.width ?? 0, waiting.slice(end));
    waiting = [];
  };
  for (const block of blocks) {
    if (block.isParagraph) {
      waiting.push(block);
    } else {
      addWaiting(block.cells.length);
      add(block.cells.length, [block]);
    }
  }
  addWaiting(undefined);
  return parts.map((part) => sheetOf(part.blocks, settings));
}

/** Whether a paragraph beside a table is an entry, and not a heading or an instruction. */
function isEntry({ cells: [text = ""], level, bold }: Block): boolean {
  const [answer = ""] = splitTyped(text.slice(0, 500), [TYPED_SEPARATOR]);
  return (
    !level && !bold && !text.includes("___") && answerLikeness(unmarked([answer]).cells[0]!) > 0.6
  );
}
