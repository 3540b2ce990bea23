import { type ClassBook, columnTitles } from "@wordtangle/io/internal/results";
import { t } from "../../ui/words.ts";

/** What each of a markbook's columns is called on screen. */
export function titlesOf(book: ClassBook): string[] {
  return columnTitles(book, t("Spelling test"));
}
