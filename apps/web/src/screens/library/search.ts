import type { ListSummary } from "@wordtangle/io/library";
import { t } from "../../ui/words.ts";

const searchable = new WeakMap<ListSummary, string>();

/** Case and accents make no difference to a search. */
function plain(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
}

/** The lists that have every word of a search in their title, words or clues. */
export function matching(lists: readonly ListSummary[], search: string): ListSummary[] {
  const wanted = plain(search).split(/\s+/).filter(Boolean);
  return lists.filter((list) =>
    wanted.every((word) => {
      const text = searchable.get(list) ?? plain([list.title, list.words, list.clues].join("\n"));
      searchable.set(list, text);
      return text.includes(word);
    }),
  );
}

/** What a list is called: its title, or else its first words. */
export function nameOf({ title, words, fault }: ListSummary): string {
  if (fault) return t("A list that cannot be opened");
  const name = [...(title.trim() || words.slice(0, 3).join(", ") || t("Untitled list"))];
  return name.length > 80 ? `${name.slice(0, 80).join("")}…` : name.join("");
}
