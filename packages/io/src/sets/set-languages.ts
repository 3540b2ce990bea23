import { type GameSet, setWords } from "@wordtangle/core";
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
  return (game) => ({ answers: set.games[game]?.language ?? answers, clues });
}
