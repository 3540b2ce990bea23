import { checkCaption, checkLanguage, requireChoice, throwIf } from "../checks.ts";
import { spelledForm } from "../letters/slashes.ts";
import { type Message, message } from "../messages.ts";
import { comparable, tidied } from "../spell/right-forms.ts";
import {
  ACCENTS,
  type Accents,
  checkWord,
  type SpellWord,
  trimmedWords,
} from "../spell/spell-puzzle.ts";

/** The most words in a list to practise, and the most new ones in a session. */
export const PRACTICE_LIMITS = { words: 10_000, newWords: 50 } as const;

/** A word of a list in practice. */
export interface PracticeWord extends SpellWord {
  /** What its history is filed under: its main form, as Spell compares it. */
  readonly key: string;
}

/** Words to learn, as plain data. */
export interface PracticeList {
  /** Empty when it has none. */
  readonly title: string;
  /** In the order that they are met. No two have one key. */
  readonly words: readonly PracticeWord[];
  /** The words' language, as a BCP 47 tag. */
  readonly language?: string;
  /** The clues' language, which is the one that is written in reverse. */
  readonly clueLanguage?: string;
  /** The default is strict. */
  readonly accents?: Accents;
  /** Each word is given, and its clue is to be written. This direction needs a log of its own. */
  readonly reverse?: boolean;
}

/** All of a list but its words. */
export type PracticeListOptions = Partial<Omit<PracticeList, "words">>;

/**
 * A list to practise. A word that comes twice becomes one, with both clues. Throws an `InputError`
 * past a limit, or if there is nothing to ask.
 *
 * @example
 * newPracticeList([{ text: "el perro", clue: "dog" }], { title: "Spanish", language: "es" });
 */
export function newPracticeList(
  words: readonly { readonly text: string; readonly clue?: string }[],
  { title = "", language, clueLanguage, accents = "strict", reverse }: PracticeListOptions = {},
): PracticeList {
  requireChoice("accents", accents, ACCENTS);
  const given = trimmedWords(words);
  const head = {
    title,
    ...(language && { language }),
    ...(clueLanguage && { clueLanguage }),
    ...(accents === "lenient" && { accents }),
    ...(reverse && { reverse }),
  };
  throwIf(checkPracticeList({ ...head, words: given }));
  const byKey = new Map<string, PracticeWord>();
  for (const { text, clue } of given) {
    const key = wordKey(text, language);
    const first = byKey.get(key) ?? { key, text, clue };
    byKey.set(key, { ...first, clue: bothClues(first.clue, clue) });
  }
  return { ...head, words: [...byKey.values()] };
}

function bothClues(first: string, second: string): string {
  const both = [...new Set([...first.split("; "), second])].filter(Boolean).join("; ");
  return first === second || checkCaption("clue", both) ? first : both;
}

/** Why a list cannot be practised; `null` when it can. */
export function checkPracticeList(
  list: PracticeListOptions & { readonly words: readonly SpellWord[] },
): Message | null {
  const { title = "", words, language, clueLanguage, reverse } = list;
  const [count, limit] = [words.length, PRACTICE_LIMITS.words];
  if (count === 0 || count > limit) {
    const english = `A list to practise needs from 1 to ${limit} words, and this has ${count}.`;
    return message("practice.word-count", { count, limit }, english);
  }
  const faults = [checkCaption("title", title), ...[language, clueLanguage].map(checkLanguage)];
  const fault = [...faults, ...words.map(checkWord)].find(Boolean);
  if (fault || !reverse || words.some(canTurn)) return fault ?? null;
  const english = "The list has no clues to write, so it cannot be practised in reverse.";
  return message("practice.no-clues", {}, english);
}

/** The same for every way of writing a word that has the same main form. */
export function wordKey(text: string, language?: string): string {
  const whole = tidied(text);
  // Dutch ij is one letter only once the list's language has been recognised.
  return comparable(spelledForm(whole) || whole, language).replaceAll("ĳ", "ij") || text;
}

const canTurn = ({ clue }: SpellWord): boolean => !checkWord({ text: clue, clue: "" });

/** A list's words as they are asked, and the language that they are written in. */
export function askedIn(list: PracticeList): Pick<PracticeList, "words" | "language"> {
  if (!list.reverse) return list;
  const turned = ({ key, text, clue }: PracticeWord) => ({ key, text: clue, clue: text });
  return { words: list.words.filter(canTurn).map(turned), language: list.clueLanguage };
}
