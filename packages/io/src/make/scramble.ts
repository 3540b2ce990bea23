import { SeededRandom, shuffled, splitLetters, upperLetters } from "@wordtangle/core";
import { lettersIn, mainForm, withoutAccents } from "@wordtangle/core/internal";
import { scrambleIsRude } from "../words/rude-words.ts";

const TRIES = 50;

/**
 * A clue made of the word's letters in another order, and where there is a choice, one that spells
 * nothing rude. It depends on the word and the seed alone, so a repeated entry is seen to repeat.
 */
export function scrambledClue(word: string, seed: string | number): string {
  const letters = splitLetters(word);
  if (new Set(letters).size < 2) return `Nothing but the letter ${letters[0]}`;
  const random = new SeededRandom(`${seed} ${word}`);
  for (let tries = 0; tries < TRIES; tries++) {
    const mixed = shuffled(letters, random);
    if (mixed.join("") !== word && !scrambleIsRude(mixed.join(""), word)) return clueOf(mixed);
  }
  // Moving the first letter to the end changes any word that has two different letters.
  return clueOf([...letters.slice(1), letters[0]!]);
}

/** A pupil who reads another script may read no English, and Arabic letters would join up. */
function clueOf(mixed: readonly string[]): string {
  return /\p{sc=Latin}/u.test(mixed.join("")) ? `Unscramble: ${mixed.join("")}` : mixed.join(" ");
}

/** Whether a clue is one of those above, which would hand a speller the word's letters. */
export function isScrambledClue(clue: string, text: string): boolean {
  if (/^(?:Unscramble: \S+|Nothing but the letter \S+)$/.test(clue)) return true;
  const key = (letters: string): string =>
    upperLetters(withoutAccents(lettersIn(letters)))
      .sort()
      .join("");
  const parts = clue.split(" ");
  const isSpaced = parts.length > 1 && parts.every((part) => splitLetters(part).length === 1);
  return isSpaced && key(clue) === key(mainForm(text));
}
