import { type Message, message, upperLettersIn } from "@wordtangle/core";
import { excerpt, quoted } from "../text/printable.ts";

const SURE_ARTICLES = "el|la|los|las|un|una|le|les|une|der|die|das|ein|eine|il|gli|het|the|an";
// The last four also begin set phrases: "lo siento", "de nada", "a veces", "o sea".
const ARTICLES = `${SURE_ARTICLES}|lo|de|a|o`;
const DROPPED_ARTICLE = new RegExp(
  `^\\s*(?:(?:${SURE_ARTICLES})(?: ?/ ?(?:${ARTICLES}))?\\s+|l['’]|to\\s+(?!(?:and|the|an?|my|your|date)\\b))(?=\\p{L})`,
  "iu",
);
const LEADING_ARTICLE = new RegExp(`^(?:${ARTICLES}|to) `, "i");
// "el/la artista" and "buenos/as días" vary one word, and the rest of the phrase still counts.
const VARIED_WORD = new RegExp(
  `^(${ARTICLES}) ?/ ?(?:${ARTICLES})(?= )|/-?\\p{L}{1,2}(?= )`,
  "giu",
);
const ASIDE = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|【[^【】]*】|<[^<>]*>/g;
// How a textbook gives a noun's plural or gender: "der Hund, -e", "Hund, der".
const GRAMMAR_TAIL =
  /, ?(?:[-–¨"=]\S{0,9}|(?:der|die|das|de|het|el|la|le)(?: \S+)?|[mfn]\.?|e?n|e|er|s)$/;
// A dictionary numbers words that are spelled alike: bank1, 사과05. CO2 and B12 are no such words.
const HOMOGRAPH_NUMBER = /(\p{Ll}{3}|\p{Lo}\p{M}*)0?[1-9]$|(\p{sc=Hangul})\d\d$/u;
// The commas of "hook, line and sinker" do not part alternatives.
const SERIES = /, (?:[^,]+ )?(?:and|y|et|und) [^,]+$/;
// What is left of letters that a program could not save, or saved twice as UTF-8.
const GARBLED = /\p{L}\?+\p{L}|^\?+\p{Ll}|[ÃÂÐÑ][¡-¿]|[ÃÅÄ][€‚ƒ„†‡ˆ‰‹›™¡-¿]/u;
// A sign inside a word, where only an apostrophe, a hyphen, a dot or a space belongs.
const SIGN_IN_WORD = /\p{L}(?![`´^])[\p{S}\p{No}*§¶†‡¿¡]+\p{L}/u;
const BETWEEN_WORDS = /[\s_\p{Pd}]+/u;
const PLAIN = /^[a-z]+$/i;
// Typographic forms of ordinary letters: ligatures from PDFs, and full- or half-width text.
const PRESENTATION = /[\ufb00-\ufb06\uff01-\uff9f\u{1d400}-\u{1d7ff}]+/gu;
// Without these an answer would be a different word: H2O, C++, R&D.
const UNSPELLABLE = /[\p{Nd}₀-₉&+=%@#\p{Sc}\p{Cc}\ufffd]/u;
const NOT_LETTERS = /^\p{M}+|(?:[^\p{L}\p{M}]|[ʼـ]|\p{Default_Ignorable_Code_Point})\p{M}*/gu;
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

/** The letters of each word of a written answer, or why it has none that a grid could hold. */
export type Spelling = { words: string[]; shortened: boolean } | { fault: Message };

/** Reads an answer without its asides, later alternatives and punctuation. */
export function spell(text: string, foldAccents = false): Spelling {
  if (PLAIN.test(text)) return { words: [text], shortened: false };
  const whole = text.replace(/\s+/g, " ").replace(PRESENTATION, (form) => form.normalize("NFKC"));
  const written = mainPart(whole).trim();
  const main = written.replace(HOMOGRAPH_NUMBER, "$1$2");
  const words = main.split(BETWEEN_WORDS).map(lettersOf).filter(Boolean);
  const fault = faultOf(main, words);
  if (fault) return { fault };
  const isCut = main !== written || (main !== whole && lettersOf(whole) !== words.join(""));
  return {
    words: foldAccents ? words.map(fold) : words,
    shortened: isCut || SIGN_IN_WORD.test(main),
  };
}

function faultOf(text: string, words: readonly string[]): Message | null {
  if (words.length === 0)
    return message("list.answer-no-letters", {}, "The answer has no letters.");
  const sign = UNSPELLABLE.exec(text)?.[0];
  if (sign) {
    const english = `The answer contains ${quoted(sign)}, which is not a letter.`;
    return message("list.answer-has-sign", { sign: excerpt(sign) }, english);
  }
  const english =
    "The answer lost letters when the file was saved. Save it with the encoding UTF-8.";
  return GARBLED.test(text) ? message("list.answer-garbled", {}, english) : null;
}

function lettersOf(text: string): string {
  return text.replace(NOT_LETTERS, "").normalize("NFC");
}

function mainPart(text: string): string {
  const bare = text.replace(ASIDE, "").replace(ASIDE, "").trim();
  const phrase = (/[\p{L}\p{Nd}]/u.test(bare) ? bare : text).replace(VARIED_WORD, "$1");
  // A comma parts alternatives, except in a sentence: "Very well, thanks."
  const isSentence = /^[¿¡]|[?!]$|^\p{Lu}[^,]*,.*\p{L}{4}\.$/u.test(phrase);
  const parts = phrase.split(
    isSentence || SERIES.test(phrase.slice(-200)) ? /[/;|(]/ : /[/;|(,、]/,
  );
  return parts.find((part) => /[\p{L}\p{Nd}]/u.test(part)) ?? "";
}

/** Marks that make a letter of their own, as in й, が and the scripts of India, are kept. */
function fold(letters: string): string {
  return letters
    .replace(/[\p{sc=Latin}\p{sc=Greek}\p{sc=Hebrew}]\p{M}*/gu, (letter) =>
      letter.normalize("NFD").replace(/\p{M}/gu, ""),
    )
    .replace(/[\u0300\u0301\u064b-\u0652]/g, "")
    .replace(/[ßẞæÆœŒøØłŁđĐħĦıёЁ]/g, (letter) => FOLDED[letter.toLowerCase()]!);
}

/** Letters as tiles show them. */
export function upperWord(letters: string, language?: string): string {
  // Splitting into graphemes is slow, and matters only where casing changes the length.
  const upper = letters.toUpperCase();
  const isSimple = !language && upper.length === letters.length;
  return isSimple ? upper.normalize("NFC") : upperLettersIn(letters, language).join("");
}

/**
 * What a written answer becomes in the grid: its letters in upper case, without anything in
 * brackets or any alternative after the first. Empty when the answer has no letters, or depends on
 * a digit or a symbol, as H2O does.
 */
export function gridWord(text: string, foldAccents = false): string {
  const spelling = spell(text.normalize("NFC"), foldAccents);
  return "words" in spelling ? upperWord(spelling.words.join("")) : "";
}

/**
 * A written answer without its leading article: "el perro" is "perro", "l'eau" is "eau", and "to
 * swim" is "swim". Names such as "El Salvador" keep theirs, and so do phrases that begin with "a", "de", "lo" or "o".
 */
export function withoutArticle(text: string): string {
  const rest = text.replace(DROPPED_ARTICLE, "");
  // German nouns have capitals, so a capital after der, die, das or ein does not mark a name.
  const isName = /^\s*(?!D|Ein)\p{Lu}/u.test(text) && /^\p{Lu}\p{Ll}/u.test(rest);
  return isName ? text : rest;
}

/** How much a cell looks like an answer: 1 for a word, near 0 for a sentence, 0 if unusable. */
export function answerLikeness(text: string): number {
  const spelling = spell(text);
  // A garbled word still shows where the answers are.
  if ("fault" in spelling && spelling.fault.code !== "list.answer-garbled") return 0;
  const bare = text
    .replace(ASIDE, "")
    .trim()
    .replace(GRAMMAR_TAIL, "")
    .replace(LEADING_ARTICLE, "");
  // Scripts without spaces show a sentence only by its length.
  const dense = bare.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu)?.length ?? 0;
  const words = Math.max(bare.split(/\s+/).length, Math.ceil(dense / 4));
  return [1, 0.65, 0.35][words - 1] ?? 0.05;
}
