import { LIMITS } from "@wordtangle/core";
import { tidyText } from "../../text/decode.ts";
import { tooLarge, tooManyEntries } from "../errors.ts";
import { TYPED_SEPARATOR } from "./separators.ts";
import { MOST_COLUMNS } from "./table.ts";

/** A row of a table, or a paragraph, which has one cell. */
export interface Block {
  /** From 1. */
  readonly line: number;
  readonly cells: string[];
  readonly isParagraph?: boolean;
  /** Whether the format says that it names the columns. */
  readonly isHeader?: boolean;
  /** Whether all of its text is bold. */
  readonly bold?: boolean;
  /** Whether it is an item of a bulleted or numbered list. */
  readonly listed?: boolean;
  /** For a heading, its level from 1. */
  readonly level?: number;
}

type Look = Omit<Block, "line" | "cells">;

/** The most rows in a file that is not plain text. Libraries hold all of such a file in memory. */
export const MOST_ROWS = 100_000;

/** How many rows, columns or copies an attribute asks for. */
export const countOf = (value?: string): number => Math.max(1, Math.floor(Number(value)) || 1);

/**
 * Gathers a file's text into paragraphs and rows, within the limits of a list. A few bytes can ask
 * for a million copies of a long cell, so text is counted as it is laid out, not as it is stored.
 */
export class BlockWriter {
  readonly file: string;
  blocks: Block[] = [];
  /** The last line written. */
  line = 0;
  #text = "";
  #bold = true;
  /** Where the bold text that opens a paragraph ends. */
  #boldEnd = 0;
  #cells: string[] = [];
  /** For each open table, the row that it stands in, and how much had been written before it. */
  #tables: { cells: string[]; text: string; line: number; blocks: number }[] = [];
  /** By column, the text of a cell that is merged downwards, and the last line that it covers. */
  #merges: { text: string; to: number }[] = [];
  #spent = { characters: 0, rows: 0 };

  constructor(file: string) {
    this.file = file;
  }

  /** Starts the next sheet of a workbook, and gives the blocks that it will hold. */
  newSheet(): Block[] {
    [this.blocks, this.line] = [[], 0];
    return this.blocks;
  }

  /** Adds to the paragraph or the cell that is being written. */
  write(text: string, bold = false): void {
    const endsBold = this.#bold && !bold && text.trim() !== "";
    if (endsBold) [this.#bold, this.#boldEnd] = [false, this.#text.trimEnd().length];
    this.#text += text;
  }

  /** In a table, this ends only a line of the cell. Elsewhere each line is a paragraph. */
  endParagraph(look: Look = {}): void {
    if (this.#tables.length > 0) this.write("\n");
    else this.#flush(look);
  }

  /** A table with another inside it only lays out the page, so its text so far is paragraphs. */
  openTable(): void {
    const { line, blocks } = this;
    this.#tables.push({ cells: this.#cells, text: this.#text, line, blocks: blocks.length });
    this.flushTable();
  }

  /** Writes what the open row holds so far as paragraphs. */
  flushTable(): void {
    this.#text = [...this.#cells, this.#text].join("\n").trim();
    if (this.#text !== "") this.#flush({});
    [this.#cells, this.#merges] = [[], []];
  }

  /** A table of a row or two beside a word is no list, but the text of that word's clue. */
  closeTable(): void {
    const outer = this.#tables.pop();
    if (!outer?.cells.some(Boolean)) return;
    const rows = this.blocks.slice(outer.blocks).filter(({ isParagraph }) => !isParagraph);
    if (rows.length > 2) return;
    [this.blocks.length, this.line, this.#cells] = [outer.blocks, outer.line, outer.cells];
    this.#text = outer.text;
    for (const { cells, bold } of rows) this.write(`${cells.join(" ")}\n`, bold);
  }

  /**
   * A cell that is merged downwards belongs to each of its rows, and one across to its first
   * column.
   */
  endCell({ rows, columns, copies = 1 }: { rows: number; columns: number; copies?: number }): void {
    const own = this.#text.trim();
    this.#text = "";
    this.#fillMerges();
    for (let at = 0; at < columns * copies && this.#cells.length < MOST_COLUMNS; at++) {
      const text = at % columns === 0 ? own : "";
      if (rows > 1) this.#merges[this.#cells.length] = { text, to: this.line + rows };
      this.#cells.push(text);
    }
  }

  /** Forgets the text of a cell that is not shown. */
  dropText(): void {
    this.#text = "";
  }

  /** An empty row may be repeated to the end of a sheet. */
  endRow(copies = 1): void {
    const hasText = this.#cells.some(Boolean);
    this.#fillMerges();
    const end = this.line + copies;
    while (hasText && this.line < end) this.add(this.#cells, { bold: this.#bold });
    [this.line, this.#cells, this.#bold, this.#boldEnd] = [end, [], true, 0];
  }

  /** Adds a whole block, on the next line. */
  add(cells: readonly string[], look: Look = {}): void {
    this.line++;
    if (cells.every((cell) => cell.trim() === "")) return;
    if (++this.#spent.rows > MOST_ROWS) throw tooManyEntries(this.file, MOST_ROWS);
    const shown = cells.slice(0, MOST_COLUMNS).map((cell) => this.tidy(cell));
    this.blocks.push({ line: this.line, cells: shown, ...look });
  }

  /** Counts some text, and gives it in the form that decoded text has. */
  tidy(text: string): string {
    this.#spent.characters += text.length + 1;
    if (this.#spent.characters > LIMITS.listBytes) throw tooLarge(this.file, LIMITS.listBytes);
    if (!/[^ -~]/.test(text)) return text;
    return tidyText(text.replace(/(?![\t\n\r])\p{Cc}/gu, " "), this.file);
  }

  #flush(look: Look): void {
    const [word, rest] = [this.#text.slice(0, this.#boldEnd), this.#text.slice(this.#boldEnd)];
    // A bold word needs no other sign before its clue.
    const isBoldWord = word && /^ +\p{L}/u.test(rest) && !TYPED_SEPARATOR.test(this.#text);
    for (const part of (isBoldWord ? `${word}\t${rest}` : this.#text).split("\n"))
      this.add([part], { isParagraph: true, bold: this.#bold, ...look });
    [this.#text, this.#bold, this.#boldEnd] = ["", true, 0];
  }

  #fillMerges(): void {
    for (let merge = this.#merges[this.#cells.length]; merge && merge.to > this.line; ) {
      merge = this.#merges[this.#cells.push(merge.text)];
    }
  }
}
