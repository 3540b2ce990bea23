import { stripVTControlCharacters } from "node:util";
import { splitLetters } from "@wordtangle/core";

let measure = (text: string): number => stripVTControlCharacters(text).length;

/** Call before drawing a puzzle. The tables of wide letters load slowly, so only when needed. */
export async function learnWidths(puzzle: object): Promise<void> {
  if (/[^ -\u02ff]/.test(JSON.stringify(puzzle))) measure = (await import("string-width")).default;
}

/** The columns that text takes in a terminal. */
export function widthOf(text: string): number {
  return measure(text);
}

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Unpainted text, cut with an ellipsis if it is too wide. */
export function clipped(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return `${flowed(splitLetters(text), width - 1, "")[0]}…`;
}

/** Lays items out in as few lines as fit. No item is split. */
export function flowed(items: readonly string[], width: number, gap: string): string[] {
  const lines: string[] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const size = widthOf(item);
    if (used + gap.length + size > width) {
      lines.push(item);
      used = size;
    } else {
      lines[lines.length - 1] += gap + item;
      used += gap.length + size;
    }
  }
  return lines;
}

/** Unpainted text wrapped at spaces, and within a word that is wider than a line. */
export function wrapped(text: string, width: number): string[] {
  const words = text
    .split(" ")
    .flatMap((word) => (widthOf(word) > width ? flowed(splitLetters(word), width, "") : [word]));
  return flowed(words, width, " ");
}

/** Two blocks of lines next to each other, the left one `width` columns wide. */
export function beside(left: readonly string[], width: number, right: readonly string[]): string[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, at) =>
    right[at] ? padded(left[at] ?? "", width) + right[at] : (left[at] ?? ""),
  );
}

/** The first of `size` items to show out of `total`, so that `focus` is near the middle. */
export function windowStart(focus: number, size: number, total: number): number {
  return Math.max(0, Math.min(total - size, focus - Math.floor(size / 2)));
}
