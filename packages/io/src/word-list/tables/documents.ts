import { message } from "@wordtangle/core";
import { isShortAnswer } from "../answer.ts";
import { isGroupLabel } from "../language/group-label.ts";
import { isNoteLabel } from "../language/header-words.ts";
import type { Block } from "./blocks.ts";
import { ROW_CHARACTERS, readDirectives } from "./lines.ts";
import { tooLong, withoutFirstMarker } from "./rows.ts";
import { splitTyped, TYPED_SEPARATOR } from "./separators.ts";
import {
  filled,
  isBlank,
  isParted,
  type Row,
  type Settings,
  type Sheet,
  type Table,
} from "./table.ts";
import { textTables } from "./text.ts";

const OUTSIDE_TABLE = message("list.row-outside-table", {}, "The paragraph is outside the table.");

/** The tables that rows and paragraphs could be. Where each has one cell, they are typed lines. */
export function blockTables(blocks: readonly Block[], settings: Settings): Table[] {
  if (blocks.every((block) => !isParted(block) && !block.isHeader))
    return typedTables(blocks, settings);
  const comments = blocks.filter(isTitleDirective).map((block) => block.cells[0]);
  const rows = blocks.filter((block) => !isTitleDirective(block)).map(rowOf);
  return [{ title: readDirectives(comments.join("\n")).title, rows: () => rows }];
}

function isTitleDirective(block: Block): boolean {
  return /^# ?title ?:/i.test(block.cells[0] ?? "") && filled(block).length === 1;
}

function rowOf(block: Block, at: number, all: readonly Block[]): Row {
  const { line, cells, bold, level, isParagraph, isHeader } = block;
  const text = filled(block).join(", ");
  if (text.length > ROW_CHARACTERS) return { line, text, ...tooLong() };
  const heading = level ? { text, level } : undefined;
  const isHeading = heading || bold || isGroupLabel(text);
  const fault = isParagraph && !isHeading && at > 0 ? OUTSIDE_TABLE : undefined;
  const afterGap = line > (all[at - 1]?.line ?? 0) + 1;
  const emphasised = bold || isParagraph;
  return {
    line,
    text,
    ...withoutFirstMarker(cells),
    emphasised,
    afterGap,
    isHeader,
    heading,
    fault,
  };
}

function typedTables(blocks: readonly Block[], settings: Settings): Table[] {
  // Lines of the text are closed up to at most one blank between them, and mapped back after.
  const lines: string[] = [];
  const sources = new Map<number, Block>();
  for (const [at, block] of blocks.entries()) {
    if (at > 0 && block.line > blocks[at - 1]!.line + 1) lines.push("");
    const parts = block.cells.join("").split("\n");
    for (const part of parts.filter((each) => !isBlank(each)))
      sources.set(lines.push(block.level ? `## ${part}` : part), block);
  }
  return textTables(lines.join("\n"), settings).map((table) => ({
    ...table,
    *rows(): Generator<Row, undefined> {
      for (const row of table.rows()) {
        const { line, bold, listed, level } = sources.get(row.line)!;
        const text = row.text.slice(3);
        const marker = row.marker ?? (listed ? "bullet" : undefined);
        yield level
          ? { line, text, cells: [text], heading: { text, level } }
          : { ...row, line, marker, emphasised: row.emphasised || bold };
      }
    },
  }));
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
  return parts.map((part) => ({ tables: blockTables(part.blocks, settings) }));
}

/** Whether a paragraph beside a table is an entry, and not a heading or an instruction. */
function isEntry({ cells: [text = ""], level, bold }: Block): boolean {
  const [answer = ""] = splitTyped(text.slice(0, 500), [TYPED_SEPARATOR]);
  const word = withoutFirstMarker([answer]).cells[0]!;
  return !level && !bold && !text.includes("___") && !isNoteLabel(word) && isShortAnswer(word);
}
