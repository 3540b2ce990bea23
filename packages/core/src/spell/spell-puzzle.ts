import { checkCaption, checkLanguage, requireChoice, throwIf } from "../checks.ts";
import { requireArgument } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { type Message, message } from "../messages.ts";

/** How a word is asked for: by its clue, by speaking it, or both. */
export type SpellPrompt = "clue" | "voice" | "both";

/** Whether a word that differs by its accents alone is wrong or right. */
export type Accents = "strict" | "lenient";

/** Every `SpellPrompt`. */
export const SPELL_PROMPTS: readonly SpellPrompt[] = ["clue", "voice", "both"];

/** Every `Accents`. */
export const ACCENTS: readonly Accents[] = ["strict", "lenient"];

/** A word to write from memory. */
export interface SpellWord {
  /** As it is written, with any brackets and alternatives: "l'école (f)". */
  readonly text: string;
  /** Empty when it has none. */
  readonly clue: string;
}

/** A test of spelling as plain data. */
export interface SpellPuzzle {
  readonly kind: "spell";
  readonly title?: string;
  /** In the order that they are asked. */
  readonly words: readonly SpellWord[];
  readonly prompt: SpellPrompt;
  readonly accents: Accents;
  /** The words' language, as a BCP 47 tag. */
  readonly language?: string;
  /** The clues' language, where it is known: in a reversed test they are the list's words. */
  readonly clueLanguage?: string;
}

/** How a test is given. By default it has no title, asks by the clue and is strict on accents. */
export type SpellOptions = Partial<Omit<SpellPuzzle, "kind" | "words">>;

/**
 * A test of these words, in their order. Throws an `InputError` past a limit.
 *
 * @example
 * restoreGame({ puzzle: newSpell([{ text: "l'école (f)", clue: "school" }]) })
 *   .play({ type: "answer", text: "l'école" });
 */
export function newSpell(
  words: readonly { readonly text: string; readonly clue?: string }[],
  { title, prompt = "clue", accents = "strict", language, clueLanguage }: SpellOptions = {},
): SpellPuzzle {
  requireChoice("prompt", prompt, SPELL_PROMPTS);
  requireChoice("accents", accents, ACCENTS);
  const puzzle: SpellPuzzle = {
    kind: "spell",
    ...(title && { title }),
    words: trimmedWords(words),
    prompt,
    accents,
    ...(language && { language }),
    ...(clueLanguage && { clueLanguage }),
  };
  throwIf(checkSpell(puzzle));
  return puzzle;
}

/** A program's words, trimmed and each with a clue. Throws an `InputError` if they are no words. */
export function trimmedWords(words: Parameters<typeof newSpell>[0]): SpellWord[] {
  const areWords = Array.isArray(words) && words.every((word) => typeof word?.text === "string");
  requireArgument(areWords, "words", "an array of { text, clue }");
  return words.map(({ text, clue = "" }) => ({ text: text.trim(), clue: clue.trim() }));
}

/** Why a test cannot be played; `null` when it can. */
export function checkSpell({
  title = "",
  words,
  language,
  clueLanguage,
}: SpellPuzzle): Message | null {
  const [count, limit] = [words.length, LIMITS.spellWords];
  if (count === 0 || count > limit) {
    const english = `A test needs from 1 to ${limit} words, and this has ${count}.`;
    return message("spell.word-count", { count, limit }, english);
  }
  const languages = [checkLanguage(language), checkLanguage(clueLanguage)];
  const faults = [checkCaption("title", title), ...languages, ...words.map(checkWord)];
  return faults.find(Boolean) ?? null;
}

/** Why a word cannot be asked for; `null` when it can. */
export function checkWord({ text, clue }: SpellWord): Message | null {
  const word = [...text.slice(0, 80)].slice(0, 40).join("");
  const limit = LIMITS.writtenCharacters;
  if (text.length > limit) {
    const english = `"${word}…" is too long to spell; the limit is ${limit} characters.`;
    return message("spell.too-long", { word, limit }, english);
  }
  if (/[\p{L}\p{Nd}]/u.test(text) && !/\p{Cc}/u.test(text)) return checkCaption("clue", clue);
  return message("spell.untypable", { word }, `"${word}" is not a word that can be typed.`);
}
