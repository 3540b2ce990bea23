import { type Message, message, upperLettersIn } from "@wordtangle/core";
import {
  ARTICLES,
  ASIDE,
  lettersIn,
  mainForm,
  SURE_ARTICLES,
  withoutAccents,
} from "@wordtangle/core/internal";
import { excerpt, quoted } from "../text/printable.ts";
import { countEastAsian } from "./language/writing.ts";

const DROPPED_ARTICLE = new RegExp(
  `^\\s*(?:(?:${SURE_ARTICLES})(?: ?/ ?(?:${ARTICLES}))?\\s+|l['’]|to\\s+(?!(?:and|the|an?|my|your|date)\\b))(?=\\p{L})`,
  "iu",
);
const LEADING_ARTICLE = new RegExp(`^(?:${ARTICLES}|to) `, "i");
// How a textbook gives a noun's plural or gender: "der Hund, -e", "Hund, der".
const GRAMMAR_TAIL =
  /, ?(?:[-–¨"=]\S{0,9}|(?:der|die|das|de|het|el|la|le)(?: \S+)?|[mfn]\.?|e?n|e|er|s)$/;
// A dictionary numbers words that are spelled alike: bank1, 사과05. CO2 and B12 are no such words.
const HOMOGRAPH_NUMBER = /(\p{Ll}{3}|\p{Lo}\p{M}*)0?[1-9]$|(\p{sc=Hangul})\d\d$/u;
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
// Of what cannot be seen, only the joiners are part of a spelling, as in Persian.
const UNSEEN = /(?![\u200c\u200d])\p{Default_Ignorable_Code_Point}/gu;

/** An answer that a grid can hold. */
export interface Spelt {
  /** The letters of each word. */
  readonly words: string[];
  /** The whole answer, tidied to be shown. */
  readonly text: string;
  /** Whether a number or a stray sign was left out. */
  readonly shortened: boolean;
}

/** The letters of a written answer, or why it has none that a grid could hold. */
export type Spelling = Spelt | { fault: Message };

/** Reads an answer without its asides, later alternatives and punctuation. */
export function spell(text: string, foldAccents = false): Spelling {
  if (PLAIN.test(text)) return { words: [text], text, shortened: false };
  const whole = text.replace(/\s+/g, " ").replace(PRESENTATION, (form) => form.normalize("NFKC"));
  const numbered = mainForm(whole);
  const main = numbered.replace(HOMOGRAPH_NUMBER, "$1$2");
  const words = main.split(BETWEEN_WORDS).map(lettersIn).filter(Boolean);
  const fault = faultOf(main, words);
  if (fault) return { fault };
  const shown = whole.replace(numbered, () => main).replace(UNSEEN, "");
  return {
    words: foldAccents ? words.map(withoutAccents) : words,
    text: shown.replace(/[_ ]+/g, " ").trim().normalize("NFC"),
    shortened: main !== numbered || SIGN_IN_WORD.test(main),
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
  const words = Math.max(bare.split(/\s+/).length, Math.ceil(countEastAsian(bare) / 4));
  return [1, 0.65, 0.35][words - 1] ?? 0.05;
}

/** Whether a cell could be an answer of one or two words. */
export function isShortAnswer(text: string): boolean {
  return answerLikeness(text) > 0.6;
}

/** Whether a cell could be an answer of up to three words. */
export function mayBeAnswer(text: string): boolean {
  return answerLikeness(text) > 0.3;
}
