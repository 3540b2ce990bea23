import { type GameSet, type SpellPuzzle, setWords } from "@wordtangle/core";
import { detectLanguage, likelyLanguage } from "../word-list/language/detect.ts";

/** The languages of a game's text, as far as they can be told. */
export interface Spoken {
  readonly answers: string;
  readonly clues: string;
}

/**
 * A puzzle may name its answers' language, but never its clues'. Those are judged all together; with
 * no sign, the set's own locale or else the `reader`'s language serves if its script fits.
 */
export function setLanguages(set: GameSet, reader: string): (game: number) => Spoken {
  const words = setWords(set);
  const page = set.settings.locale ?? reader;
  const [texts, clueTexts] = [words.map(({ text }) => text), words.map(({ clue }) => clue)];
  const known = set.games.find(({ language }) => language)?.language ?? detectLanguage(texts);
  const clues =
    detectLanguage(clueTexts, { prose: true }) ?? likelyLanguage(clueTexts, [page, known]);
  const answers = known ?? likelyLanguage(texts, [clues, page]);
  return (game) => {
    const puzzle = set.games[game];
    if (puzzle?.kind === "spell") return spellLanguages(puzzle, page);
    return { answers: puzzle?.language ?? answers, clues };
  };
}

/** A test is judged by itself, since the next in its set may run the other way. */
export function spellLanguages(
  test: Pick<SpellPuzzle, "words" | "language" | "clueLanguage">,
  reader: string,
): Spoken {
  const [texts, clueTexts] = [
    test.words.map(({ text }) => text),
    test.words.map(({ clue }) => clue),
  ];
  const answers = test.language ?? detectLanguage(texts);
  const clues = test.clueLanguage ?? detectLanguage(clueTexts, { prose: true });
  // The clues of a reversed test are the foreign words, and say nothing of its answers.
  const likely = test.clueLanguage ? [reader] : [clues, reader];
  return {
    answers: answers ?? likelyLanguage(texts, likely),
    clues: clues ?? likelyLanguage(clueTexts, [reader, answers]),
  };
}
