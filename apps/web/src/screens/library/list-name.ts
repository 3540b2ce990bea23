import type { ListSummary } from "@wordtangle/io/library";
import { t } from "../../ui/words.ts";

/** What a list is called: its title, or else its first words. */
export function nameOf({ title, words, fault }: ListSummary): string {
  if (fault) return t("A list that cannot be opened");
  const name = [...(title.trim() || words.slice(0, 3).join(", ") || t("Untitled list"))];
  return name.length > 80 ? `${name.slice(0, 80).join("")}…` : name.join("");
}
