import { interfaceLanguage, t } from "../../ui/words.ts";

/** What the reader calls the language of a BCP 47 tag. */
export function languageName(tag: string): string {
  // Intl calls this one "root".
  if (tag === "und") return t("an unknown language|stands in a sentence, for a language's name");
  try {
    return new Intl.DisplayNames(interfaceLanguage(), { type: "language" }).of(tag)!;
  } catch {
    // A voice or a puzzle may have a tag that Intl refuses.
    return tag;
  }
}
