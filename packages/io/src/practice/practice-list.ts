import {
  type GamePuzzle,
  type GameSet,
  lowerLettersIn,
  newPracticeList,
  type PracticeListOptions,
  requireArgument,
  spacedAnswer,
} from "@wordtangle/core";
import { cluedWordsOf, inSet, isTest } from "@wordtangle/core/internal";
import { languageOfClues } from "../make/make-spell.ts";
import { isScrambledClue } from "../make/scramble.ts";
import type { VersionedList } from "../progress/practice-store/documents.ts";
import { setId } from "../sets/set-document.ts";
import { fingerprint } from "../text/fingerprint.ts";

const CLUES_TO_JUDGE = 200;

/** How words become a list to practise. */
export interface VersionedListOptions extends PracticeListOptions {
  /**
   * Any text that names where the words come from, such as a path. Lists with one source are versions
   * of one list. Without it, a list is known again by its words.
   */
  readonly source?: string;
  /** When the words were last changed, in milliseconds. The default is when they are first used. */
  readonly revised?: number;
}

/**
 * A list that `SavedPractice` can start, or a link can carry. Throws an `InputError` past a limit.
 *
 * @example
 * practiceList([{ text: "el perro", clue: "dog" }], { title: "Spanish", source: "spanish.txt" });
 */
export function practiceList(
  words: readonly { readonly text: string; readonly clue?: string }[],
  options: VersionedListOptions = {},
): VersionedList {
  requireArgument(typeof options === "object", "options", "{ title, source }");
  const { source, revised } = options;
  const list = newPracticeList(words, options);
  const id = fingerprint(source ?? JSON.stringify(list.words.map(({ key }) => key).sort()));
  const clueLanguage = list.clueLanguage ?? languageOfClues(list.words.slice(0, CLUES_TO_JUDGE));
  return {
    ...list,
    id,
    ...(clueLanguage && { clueLanguage }),
    ...(revised !== undefined && { revised: Math.floor(revised) }),
  };
}

/**
 * A set's words as a list to practise. A Thread's hidden word has no clue, so it is left out, and a
 * test in both directions gives its first.
 */
export function practiceListOfSet(set: GameSet): VersionedList {
  const source = `set ${setId(set)}`;
  const first = set.games[0]!;
  const { language } = first;
  const words = set.games
    .filter((game) => game === first || !reverses(game, first))
    .flatMap(cluedWordsOf)
    .map(({ letters, lengths, written, clue }) => ({
      // Tiles are capitals, which is not how a word is met.
      text: written ?? lowerLettersIn(spacedAnswer(letters, lengths), language).join(""),
      clue: isScrambledClue(clue, letters.join("")) ? "" : clue,
    }));
  const accents = inSet(first.kind).accents?.(first);
  return practiceList(words, { source, title: set.title, language, accents });
}

/** Whether a game is a test that asks only for the clues of another. */
function reverses(game: GamePuzzle, other: GamePuzzle): boolean {
  const turned = new Set(cluedWordsOf(other).map(({ written, clue }) => `${clue}\n${written}`));
  return (
    isTest(game) &&
    cluedWordsOf(game).every(({ written, clue }) => turned.has(`${written}\n${clue}`))
  );
}
