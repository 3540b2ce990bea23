import { keyOf } from "../clues/sense.ts";
import { type SenseFinder, senseFinder } from "../clues/senses.ts";
import type { ListEntry } from "../word-list/word-list.ts";
import { wordsOf } from "../words/gives-away.ts";
import { scrambledClue } from "./scramble.ts";

const LANGUAGE_SAMPLE = 200;
const FOREIGN_SHARE = 0.3;
const SHARE_THAT_EXCUSES_NAMES = 0.4;
const MAY_BE_ENGLISH = /^(?:en|und)(?:-|$)/i;

/**
 * Gives each entry that has no clue a suggested one: the sense that best fits the list, or else its
 * letters scrambled. A list in another language gets no senses, since Spanish "red" is no colour.
 */
export async function suggestClues(
  entries: readonly ListEntry[],
  seed: string | number,
  list: { readonly title?: string | undefined; readonly language?: string | undefined } = {},
): Promise<ListEntry[]> {
  const needsClue = ({ clue, word }: ListEntry): boolean => clue.trim() === "" && word !== "";
  if (!entries.some(needsClue)) return [...entries];
  const finder = MAY_BE_ENGLISH.test(list.language ?? "und")
    ? await englishFinder(entries, list.title)
    : undefined;
  const wordByClue = new Map<string, string>();
  const clued: ListEntry[] = [];
  for (const entry of entries) {
    if (!needsClue(entry)) {
      clued.push(entry);
      continue;
    }
    const sense = await finder?.best(lookUpForm(entry), entry.partOfSpeech);
    let clue = sense?.clue ?? scrambledClue(entry.word, seed);
    // Two names for one thing, such as sofa and couch, must not have the very same clue.
    if (!wordByClue.has(clue)) wordByClue.set(clue, entry.word);
    if (sense && wordByClue.get(clue) !== entry.word) clue += ` (starts with ${entry.word[0]})`;
    clued.push({ ...entry, clue, suggested: true });
  }
  return clued;
}

/** A suggested clue without the first letter that told it from the same clue for another word. */
export function withoutInitial(suggestion: string): string {
  return suggestion.replace(/ \(starts with .\)$/u, "");
}

/** The answer with its spaces and apostrophes, which tell "we'll" from "well", but no aside. */
function lookUpForm({ text, word }: ListEntry): string {
  return keyOf(text).replace(/'/g, "") === keyOf(word) ? spaced(text) : word;
}

function spaced(text: string): string {
  return text.replace(/(\p{Ll})(?=\p{Lu})/gu, "$1 ");
}

async function englishFinder(
  entries: readonly ListEntry[],
  title?: string,
): Promise<SenseFinder | undefined> {
  const finder = await senseFinder(entries.map(lookUpForm), title);
  return (await isEnglish(entries, finder)) ? finder : undefined;
}

/** English lists hold a few names and rare terms; other languages, a few English look-alikes. */
async function isEnglish(entries: readonly ListEntry[], finder: SenseFinder): Promise<boolean> {
  const { realWords } = await import("../words/real-words.ts");
  const real = new Set(realWords());
  const stride = Math.ceil(entries.length / LANGUAGE_SAMPLE);
  const sample = entries.filter((_, index) => index % stride === 0);
  let foreignSigns = 0;
  let names = 0;
  let commonWords = 0;
  for (const entry of sample) {
    const parts = wordsOf(spaced(entry.text));
    const isKnown =
      parts.every((part) => part.length === 1 || real.has(part)) ||
      (await finder.best(lookUpForm(entry))) !== undefined;
    // An accent is stronger evidence than a word that is merely unknown.
    const isAccented = /(?![a-z])\p{L}/iu.test(entry.text);
    foreignSigns += Number(!isKnown) + Number(isAccented);
    const isCapitalised = /^\p{Lu}/u.test(entry.text);
    names += Number(!isKnown && isCapitalised);
    commonWords += Number(isKnown && !isCapitalised);
  }
  // Among English words in lower case, a capital marks a name, which says nothing of the language.
  if (commonWords >= SHARE_THAT_EXCUSES_NAMES * sample.length) foreignSigns -= names;
  return foreignSigns < 2 || foreignSigns <= FOREIGN_SHARE * sample.length;
}
