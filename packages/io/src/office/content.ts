import { LIMITS } from "@wordtangle/core";
import { decodeText } from "../text/decode.ts";
import { requireEntries } from "../word-list/answers.ts";
import { tooLarge } from "./refusals.ts";

/** A row of a table, or a paragraph, which has one cell. */
export interface Block {
  /** From 1. */
  readonly line: number;
  readonly cells: string[];
  readonly isParagraph?: boolean;
  /** Whether all of its text is bold. */
  readonly bold?: boolean;
  /** Whether it is an item of a bulleted or numbered list. */
  readonly listed?: boolean;
  /** For a heading, its level from 1. */
  readonly level?: number;
}

/** A sheet of a workbook. */
export interface Grid {
  readonly name: string;
  readonly hidden: boolean;
  readonly rows: Block[];
}

/**
 * Holds what a file yields to the limits of a list. A few bytes can ask for a million copies of a
 * long cell, so text is counted as it is laid out, and not as it is stored.
 */
export class SizeLimit {
  readonly file: string;
  #characters = 0;
  #rows = 0;

  constructor(file: string) {
    this.file = file;
  }

  /** Counts text, and throws once there is more than a list may hold. */
  spend(characters: number): void {
    this.#characters += characters;
    if (this.#characters > LIMITS.listBytes) throw tooLarge(this.file, LIMITS.listBytes);
  }

  /** Counts a row, and gives its cells in the form that decoded text has. */
  row(cells: readonly (string | undefined)[]): string[] {
    requireEntries(this.file, ++this.#rows);
    return Array.from(cells, (cell = "") => this.cell(cell));
  }

  /** The same for one cell. */
  cell(text: string): string {
    this.spend(text.length + 1);
    if (/^[ -~]*$/.test(text)) return text;
    const visible = text.replace(/(?![\t\n\r])\p{Cc}/gu, " ");
    return visible.trim() === "" ? "" : decodeText(visible, this.file, LIMITS.listBytes);
  }
}
