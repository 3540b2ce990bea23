import { withoutArticle } from "../word-list/answer.ts";
import { unpackText } from "./packed-text.ts";

/** Gives the emoji whose name is exactly this word, whatever its case or article. */
export type PictureFinder = (word: string) => string | undefined;

/** Languages whose names are filed under another tag. */
const FILED_UNDER: Readonly<Record<string, string>> = { no: "nb" };

/** The pictures of a language, or `null` if emoji have no names in it. The default is English. */
export async function pictureFinder(language = "en"): Promise<PictureFinder | null> {
  const { EMOJI, LANGUAGES, NAMES } = await import("../generated/pictures.ts");
  const primary = language.toLowerCase().split("-")[0]!.replace("und", "en");
  const wanted = FILED_UNDER[primary] ?? primary;
  const packed = NAMES.filter((_, at) => LANGUAGES[at]!.split("-")[0] === wanted);
  if (packed.length === 0) return null;
  const pictures = new Map<string, string>();
  for (const names of packed) {
    for (const [at, name] of unpackText(names).split("\n").entries()) {
      if (name && !pictures.has(name)) pictures.set(name, EMOJI[at]!);
    }
  }
  return (word) => {
    const text = word.trim().normalize("NFC");
    return pictures.get(text.toLowerCase()) ?? pictures.get(withoutArticle(text).toLowerCase());
  };
}
