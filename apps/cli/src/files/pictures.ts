import type { ListEntry, ReadList } from "@wordtangle/io";
import { pictureFinder } from "@wordtangle/io/internal/make";
import { warn } from "../output/streams.ts";

/** A list whose words have pictures where they had no clue, and the words that got one. */
export async function withPictures(
  list: ReadList,
): Promise<{ list: ReadList; pictures?: Pick<ListEntry, "line" | "word" | "clue">[] }> {
  const pictureOf = await pictureFinder(list.language);
  const pictured = (entry: ListEntry): ListEntry =>
    entry.clue.trim() ? entry : { ...entry, clue: pictureOf?.(entry.text) ?? "" };
  const entries = list.entries.map(pictured);
  const groups = list.groups.map((group) => ({ ...group, entries: group.entries.map(pictured) }));
  const pictures = entries
    .filter(({ clue }, at) => clue && clue !== list.entries[at]!.clue)
    .map(({ line, word, clue }) => ({ line, word, clue }));
  if (!pictureOf) warn(`Pictures have no names in the list's language (${list.language}).`);
  else if (pictures.length === 0) warn("No word without a clue is the exact name of a picture.");
  return { list: { ...list, entries, groups }, pictures };
}
