// A list gives a word as people write it: "l'école (f)", "le copain / la copine", "amigo/a".
import { ASIDE } from "./blanks.ts";

/** Articles that begin no set phrase, as a pattern's alternatives. */
export const SURE_ARTICLES: string =
  "el|la|los|las|un|una|le|les|une|der|die|das|ein|eine|il|gli|het|the|an";
/** The last four also begin set phrases: "lo siento", "de nada", "a veces", "o sea". */
export const ARTICLES: string = `${SURE_ARTICLES}|lo|de|a|o`;

// "el/la artista" and "buenos/as días" vary one word, and the rest of the phrase still counts.
const VARIED_WORD = /* @__PURE__ */ new RegExp(
  `^(${ARTICLES}) ?/ ?(${ARTICLES})(?= )|/-?\\p{L}{1,2}(?= )`,
  "giu",
);
// The commas of "hook, line and sinker" do not part alternatives.
const SERIES = /, (?:[^,]+ )?(?:and|y|et|und) [^,]+$/;
// Nor do those of a sentence: "Very well, thanks."
const SENTENCE = /^[¿¡]|[?!]$|^\p{Lu}[^,]*,.*\p{L}{4}\.$/u;
const SAYS_SOMETHING = /[\p{L}\p{Nd}]/u;
const FOLDED: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ħ: "h",
  ı: "i",
  ё: "е",
};

/** The text without what is in brackets, unless that is all there is. */
export function withoutAsides(text: string): string {
  const bare = text.replace(ASIDE, "").replace(ASIDE, "").trim();
  return SAYS_SOMETHING.test(bare) ? bare : text;
}

/** The alternatives in text that has no asides. A bracket that is never closed ends one too. */
export function alternativesIn(phrase: string): string[] {
  const keepsCommas = SENTENCE.test(phrase) || SERIES.test(phrase.slice(-200));
  // Between two digits, as in 1/2 and 1,000, a sign is part of the number.
  const between = keepsCommas ? /[;|(]|\/(?!\d)/ : /[;|(、]|[/,](?!\d)/;
  return phrase
    .replace(keepsCommas ? /(\D)\//g : /(\D)[/,]/g, "$1;")
    .split(between)
    .filter((part) => SAYS_SOMETHING.test(part))
    .map((part) => part.trim());
}

/** The phrase with the first of each varied word, and with the second of two articles. */
export function variationsOf(phrase: string): [first: string, second: string] {
  return [phrase.replace(VARIED_WORD, "$1"), phrase.replace(VARIED_WORD, "$2")];
}

/** The part of a written word that goes on tiles: its first alternative, without asides. */
export function mainForm(text: string): string {
  return alternativesIn(variationsOf(withoutAsides(text))[0])[0] ?? "";
}

/** Marks that make a letter of their own, as in й, が and the scripts of India, are kept. */
export function withoutAccents(letters: string): string {
  return letters
    .replace(/[\p{sc=Latin}\p{sc=Greek}\p{sc=Hebrew}]\p{M}*/gu, (letter) =>
      letter.normalize("NFD").replace(/\p{M}/gu, ""),
    )
    .replace(/[\u0300\u0301\u064b-\u0652]/g, "")
    .replace(/[ßẞæÆœŒøØłŁđĐħĦıёЁ]/g, (letter) => FOLDED[letter.toLowerCase()]!);
}
