import type { Room } from "../output/grid.ts";
import { paint } from "../output/paint.ts";
import { wrapped } from "../output/text.ts";

/** A window of this height can afford blank lines and tall tiles. */
export const ROOMY_ROWS = 20;

/** How much a part of a screen is needed. In a small window, the last go first. */
const NEEDS = ["vital", "clue", "news", "status", "keys", "extra"] as const;

/** Lines of a screen, and how much they are needed. */
export type Part = readonly [need: (typeof NEEDS)[number], lines: readonly string[]];

/** A blank line, where there is room for one. */
export const GAP: Part = ["extra", [""]];

/** Each part's lines, or none for those that the window has no room for. */
export function fitted(parts: readonly Part[], rows: number): (readonly string[])[] {
  const kept = new Set<Part>();
  let spare = rows;
  for (const need of NEEDS) {
    for (const part of parts.filter(([its]) => its === need)) {
      if (need !== "vital" && part[1].length > spare) continue;
      kept.add(part);
      spare -= part[1].length;
    }
  }
  return parts.map((part) => (kept.has(part) ? part[1] : []));
}

/** One page of lines. The first page follows the last, in both directions. */
export function pageOf(lines: readonly string[], page: number, size: number): string[] {
  const pages = Math.ceil(lines.length / size);
  const first = (((page % pages) + pages) % pages) * size;
  return lines.slice(first, first + size);
}

/** A clue's lines. One that would crowd out the board comes in pages. */
export function cluePage(clue: string, page: number, { columns, rows }: Room): string[] {
  const most = Math.max(1, Math.floor(rows / 4) - 1);
  const whole = wrapped(clue, columns);
  if (whole.length <= most) return whole;
  const more = " …PgDn";
  const lines = wrapped(clue, Math.max(1, columns - more.length));
  const shown = pageOf(lines, page, most);
  return [...shown.slice(0, -1), shown.at(-1) + paint.dim(more)];
}

/** How many pages of a clue each key turns. */
export const PAGE_KEYS: Readonly<Record<string, number>> = { pagedown: 1, pageup: -1 };
