import { LIMITS, requireArgument } from "@wordtangle/core";
import { wordNetSenses } from "../words/definitions.ts";
import { givesAway } from "../words/gives-away.ts";
import { type Bank, loadBank } from "./bank.ts";
import { rankerFor } from "./context.ts";
import { type ClueSense, keyOf } from "./sense.ts";
import { sensesWithForms } from "./word-forms.ts";

/** What is known about the list that a word stands in. */
export interface ClueContext {
  /** The list's answers as they were written. The word itself may be among them. */
  readonly words?: readonly string[] | undefined;
  readonly title?: string | undefined;
  /** The word's part of speech, where the list gives it. */
  readonly partOfSpeech?: ClueSense["partOfSpeech"] | undefined;
}

/** Finds senses for the words of one list, best fit first. */
export interface SenseFinder {
  /** It loads WordNet only for a word, or a part of speech, that the bank lacks. */
  best(word: string, partOfSpeech?: ClueContext["partOfSpeech"]): Promise<ClueSense | undefined>;
  all(word: string, partOfSpeech?: ClueContext["partOfSpeech"]): Promise<ClueSense[]>;
}

// Room for a space or hyphen after every letter.
const LONGEST_TEXT = 2 * LIMITS.answerLetters;

/** The bank's senses of a word. "Valentine's" is found with or without its apostrophe. */
function bankSenses(bank: Bank, word: string): ClueSense[] {
  if (word.length > LONGEST_TEXT) return [];
  const key = keyOf(word);
  const exact = bank.lookUp(key).length > 0;
  return sensesWithForms(exact ? key : key.replace(/'/g, ""), bank.lookUp);
}

/** Prepares to find senses in the light of a list's words and title. */
export async function senseFinder(words: readonly string[], title?: string): Promise<SenseFinder> {
  const bank = await loadBank();
  const list = [...new Set(words)].map((word) => bankSenses(bank, word));
  const rank = rankerFor(bank, list, title);
  const fromBank = (word: string): ClueSense[] =>
    rank(bankSenses(bank, word)).filter(({ clue }) => !givesAway(word, clue));
  const all: SenseFinder["all"] = async (word, part) => {
    if (word.length > LONGEST_TEXT) return [];
    const senses = [...fromBank(word), ...rank(await wordNetSenses(word))];
    return senses.sort((a, b) => Number(fits(b, part)) - Number(fits(a, part)));
  };
  return {
    all,
    best: async (word, part) =>
      fromBank(word).find((sense) => fits(sense, part)) ?? (await all(word, part))[0],
  };
}

function fits({ partOfSpeech }: ClueSense, wanted: ClueContext["partOfSpeech"]): boolean {
  // Grammars disagree about little words: "behind" and "every" go by several names.
  return !wanted || wanted === "other" || partOfSpeech === "other" || partOfSpeech === wanted;
}

/**
 * Every clue on offer for an English word or phrase, best fit first: the clue bank's senses, then
 * WordNet's. None gives the word away. An unknown word has none.
 */
export async function clueSenses(word: string, context: ClueContext = {}): Promise<ClueSense[]> {
  requireArgument(typeof word === "string", "word", "a string");
  const { words = [], title, partOfSpeech } = context;
  requireArgument(Array.isArray(words), "words", "string[]");
  return (await senseFinder([word, ...words], title)).all(word, partOfSpeech);
}
