import type { PracticeListOptions } from "@wordtangle/core";
import { practiceList } from "../practice/practice-list.ts";
import type { VersionedList } from "../progress/practice-store/documents.ts";
import { languageOf } from "./list-edits.ts";
import type { SavedList } from "./saved-list.ts";
import { spellWordsOf } from "./spell-words.ts";

/** A list in the library, or one of its weeks. Each is practised apart from the others. */
export interface ListPart {
  readonly id: string;
  readonly week: string | null;
}

/** A saved list's words to practise. However it is edited, it stays the same practice. */
export function practiceListOfSaved(
  list: SavedList,
  { id, week }: ListPart,
  options: Pick<PracticeListOptions, "accents" | "reverse"> & { readonly revised?: number } = {},
): VersionedList {
  const words = spellWordsOf(list).words.filter(({ group }) => week === null || group === week);
  return practiceList(words, {
    ...options,
    source: week === null ? `list ${id}` : `list ${id} ${week}`,
    title: week ?? list.title.trim(),
    language: languageOf(list),
  });
}
