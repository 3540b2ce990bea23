// What a front end needs to know of a list, beyond its rules.
import type { PracticeList } from "@wordtangle/core";
import { askedIn, checkPracticeList } from "@wordtangle/core/internal";
import { type Spoken, spellLanguages } from "../sets/set-languages.ts";

const WORDS_TO_JUDGE = 200;
/** A clue of more words than this is a definition, which nobody could write word for word. */
const LONGEST_TRANSLATION = 4;

/** The languages of what is written and of what asks for it. `reader` serves if there is no sign. */
export function practiceLanguages(list: PracticeList, reader: string): Spoken {
  const { words, language } = askedIn(list);
  const clueLanguage = list.reverse ? list.language : list.clueLanguage;
  return spellLanguages({ words: words.slice(0, WORDS_TO_JUDGE), language, clueLanguage }, reader);
}

/** Whether a list is worth practising in reverse: most of its clues are short enough to write. */
export function suitsReverse(list: PracticeList): boolean {
  const clues = list.words.flatMap(({ clue }) => clue || []);
  const short = clues.filter((clue) => clue.split(" ").length <= LONGEST_TRANSLATION);
  return short.length >= 0.75 * clues.length && !checkPracticeList({ ...list, reverse: true });
}

/** Whether a list's tiles are to be small letters: most of its words have no capital to lose. */
export function suitsSmallLetters(list: PracticeList): boolean {
  const { words } = askedIn(list);
  const small = words.filter(({ text }) => /\p{Ll}/u.test(text) && !/\p{Lu}/u.test(text));
  return 2 * small.length > words.length;
}
