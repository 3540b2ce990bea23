import { LIMITS } from "@wordtangle/core";
import type { ListEntry } from "../word-list/word-list.ts";
import { suggestClue } from "../words/definitions.ts";
import { wordsOf } from "../words/gives-away.ts";
import { scrambledClue } from "./scramble.ts";

const LANGUAGE_SAMPLE = 200;
const FOREIGN_SHARE = 0.3;

/**
 * Gives each entry that has no clue a suggested one: a WordNet definition, or else its letters
 * scrambled. A list in another language gets no definitions, since Spanish "red" is not a colour.
 */
export async function suggestClues(
  entries: readonly ListEntry[],
  seed: string | number,
): Promise<ListEntry[]> {
  const needsClue = ({ clue, word }: ListEntry): boolean => clue.trim() === "" && word !== "";
  if (!entries.some(needsClue)) return [...entries];
  const english = await isEnglish(entries);
  const clued: ListEntry[] = [];
  for (const entry of entries) {
    if (needsClue(entry)) {
      const definition = english ? await define(entry) : null;
      clued.push({
        ...entry,
        clue: definition ?? scrambledClue(entry.word, seed),
        suggested: true,
      });
    } else {
      clued.push(entry);
    }
  }
  return clued;
}

/** A phrase is looked up with its spaces, so that the clue gives away none of its words. */
async function define({ text, word }: ListEntry): Promise<string | null> {
  if (word.length > LIMITS.answerLetters) return null;
  const spaced = partsOf(text);
  return suggestClue(spaced.join("") === wordsOf(word).join("") ? spaced.join(" ") : word);
}

function partsOf(text: string): string[] {
  return wordsOf(text.replace(/(\p{Ll})(?=\p{Lu})/gu, "$1 "));
}

/** English lists hold a few names and rare terms; other languages, a few English look-alikes. */
async function isEnglish(entries: readonly ListEntry[]): Promise<boolean> {
  const { realWords } = await import("../words/real-words.ts");
  const real = new Set(realWords());
  const stride = Math.ceil(entries.length / LANGUAGE_SAMPLE);
  const sample = entries.filter((_, index) => index % stride === 0);
  let strangers = 0;
  for (const entry of sample) {
    const parts = partsOf(entry.text);
    const isKnown =
      parts.every((part) => part.length === 1 || real.has(part)) || (await define(entry)) !== null;
    // An accent is stronger evidence than a word that is merely unknown.
    const isAccented = /(?![a-z])\p{L}/iu.test(entry.text);
    strangers += Number(!isKnown) + Number(isAccented);
  }
  return strangers < 2 || strangers <= FOREIGN_SHARE * sample.length;
}
