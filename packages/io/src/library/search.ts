import type { ListSummary } from "./library.ts";
import { clueOf } from "./list-edits.ts";
import type { ListRow } from "./saved-list.ts";

/** A search runs on each key, so the text of each list or row is made plain only once. */
const plainTexts = new WeakMap<object, string>();

/** Case and accents make no difference to a search. */
function plain(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
}

function matching<T extends object>(
  items: readonly T[],
  wanted: readonly string[],
  textsOf: (item: T) => readonly unknown[],
): T[] {
  return items.filter((item) =>
    wanted.every((part) => {
      if (!plainTexts.has(item)) plainTexts.set(item, plain(textsOf(item).join("\n")));
      return plainTexts.get(item)!.includes(part);
    }),
  );
}

/** The lists that have every word of a search somewhere in them. */
export function matchingLists(lists: readonly ListSummary[], search: string): ListSummary[] {
  const wanted = plain(search).split(/\s+/).filter(Boolean);
  return matching(lists, wanted, (list) => [list.title, list.words, list.clues, list.keywords]);
}

/** The rows that have the phrase in their word, clue, tie or week. */
export function matchingRows(rows: readonly ListRow[], search: string): ListRow[] {
  const wanted = [plain(search.trim())];
  return matching(rows, wanted, (row) => [row.text, clueOf(row), row.link, row.group]);
}
