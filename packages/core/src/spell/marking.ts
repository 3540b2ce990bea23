import { requireArgument } from "../errors.ts";
import { splitLetters } from "../letters/letters.ts";
import { keepingSlashes } from "../letters/slashes.ts";
import { ARTICLES, alternativesIn, withoutAccents } from "../letters/written.ts";
import { comparable, rightForms, tidied } from "./right-forms.ts";
import type { SpellOptions } from "./spell-puzzle.ts";

/** What a wrong attempt differs by. A `sign` is an apostrophe or a hyphen. */
export type MisspellingKind = "accents" | "article" | "sign" | "other";

/** An attempt at a word, marked. */
export interface SpellingMark {
  /** What the player typed. */
  readonly wrote: string;
  /** The word's written form. */
  readonly text: string;
  readonly right: boolean;
  /** Present for a wrong attempt, and as `accents` for one that only leniency made right. */
  readonly why?: MisspellingKind;
}

/** A letter of an attempt or of its word, and whether the other has it there too. */
export interface ComparedLetter {
  readonly letter: string;
  readonly same: boolean;
}

/** An attempt beside the nearest right way to write its word, letter by letter. */
export interface SpellingDifference {
  readonly wrote: readonly ComparedLetter[];
  readonly word: readonly ComparedLetter[];
}

type Marking = Pick<SpellOptions, "accents" | "language">;

const ARTICLE = /* @__PURE__ */ new RegExp(
  `^(?:(?:${ARTICLES}|des|du|de la|unos|unas|den|dem|einen|een|uno|i|os|as|um|uma) |(?:de )?l' ?|un'|ال(?=..))`,
);

/**
 * Marks an attempt at a written word. Case, spacing, the kind of apostrophe or hyphen, marks at the
 * ends, what is in brackets and which alternative was chosen make no difference.
 *
 * @example
 * markSpelling("l'ecole", "l'école (f)"); // { right: false, why: "accents", … }
 */
export function markSpelling(wrote: string, text: string, marking: Marking = {}): SpellingMark {
  requireArgument(typeof wrote === "string" && typeof text === "string", "the words", "strings");
  requireArgument(typeof marking === "object", "marking", "{ accents, language }");
  const { accents, language } = marking;
  const typed = tidied(wrote);
  // Capitals have no ß and no Greek accent, so STRASSE and ΛΟΓΟΣ differ by case alone.
  const inCapitals = typed === typed.toUpperCase();
  const key = (form: string): string => {
    const lower = comparable(form, language);
    return inCapitals ? lower.replace(/ß|\p{sc=Greek}/gu, withoutAccents) : lower;
  };
  const lenientKey = (form: string): string => withoutAccents(key(form));
  const forms = rightForms(text);
  if (isAmong(typed, forms, key)) return { wrote, text, right: true };
  const isLenient = accents === "lenient";
  if (isAmong(typed, forms, lenientKey)) return { wrote, text, right: isLenient, why: "accents" };
  const keyOf = isLenient ? lenientKey : key;
  return { wrote, text, right: false, why: misspellingOf(keyOf(typed), forms.map(keyOf)) };
}

function misspellingOf(wrote: string, forms: readonly string[]): MisspellingKind {
  const sameWithout = (part: RegExp) => (form: string) =>
    wrote.replace(part, "") === form.replace(part, "");
  // A space alone, as in "icecream", is no sign.
  const signed = forms.filter((form) => /['-]/.test(wrote + form));
  if (signed.some(sameWithout(/[' -]/g))) return "sign";
  return forms.some(sameWithout(ARTICLE)) ? "article" : "other";
}

/** Whether the attempt is one of the forms, or lists several of them in any order. */
function isAmong(typed: string, forms: readonly string[], key: (form: string) => string): boolean {
  const keys = new Set(forms.map(key));
  const parts = keepingSlashes(typed, alternativesIn);
  return keys.has(key(typed)) || (parts.length > 1 && parts.every((part) => keys.has(key(part))));
}

/** Sets an attempt beside the right form that it comes nearest to. */
export function differenceOf({ wrote, text }: SpellingMark, language?: string): SpellingDifference {
  const typed = splitLetters(tidied(wrote));
  const differences = rightForms(text).map((form) => aligned(typed, splitLetters(form), language));
  const size = ({ wrote, word }: SpellingDifference): number =>
    [...wrote, ...word].filter(({ same }) => !same).length;
  return differences.reduce((nearest, next) => (size(next) < size(nearest) ? next : nearest));
}

/** The letters that are the same are the longest run that both have in order. */
function aligned(wrote: string[], word: string[], language?: string): SpellingDifference {
  const keys = (letters: string[]): string[] =>
    letters.map((letter) => comparable(letter, language) || letter);
  const [a, b] = [keys(wrote), keys(word)];
  // shared[i][j] is the length of that run in what follows a[i] and b[j], themselves included.
  const shared = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    const [row, below] = [shared[i]!, shared[i + 1]!];
    for (let j = b.length - 1; j >= 0; j--) {
      row[j] = a[i] === b[j] ? below[j + 1]! + 1 : Math.max(below[j]!, row[j + 1]!);
    }
  }
  const [inWrote, inWord] = [new Set<number>(), new Set<number>()];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    // A gap goes on past a lone match if that costs nothing, so a missing "the " stays in one piece.
    const isLone = a[i + 1] !== b[j + 1];
    const run = shared[i]![j];
    if (isLone && j > 0 && !inWord.has(j - 1) && shared[i]![j + 1] === run) j++;
    else if (isLone && i > 0 && !inWrote.has(i - 1) && shared[i + 1]![j] === run) i++;
    else if (a[i] === b[j]) {
      inWrote.add(i++);
      inWord.add(j++);
    } else if (shared[i + 1]![j]! >= shared[i]![j + 1]!) i++;
    else j++;
  }
  const compared = (letters: string[], same: Set<number>): ComparedLetter[] =>
    letters.map((letter, at) => ({ letter, same: same.has(at) }));
  return { wrote: compared(wrote, inWrote), word: compared(word, inWord) };
}
