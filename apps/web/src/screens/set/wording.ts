import { type GameSet, setWords, type WordOutcome } from "@wordtangle/core";
import { detectLanguage } from "@wordtangle/io";
import { interfaceLanguage, t } from "../../ui/words.ts";
import { clueLanguage, likelyLanguage } from "./clue-language.ts";

/** What became of a word. */
export const outcomeNames = (): Record<WordOutcome, string> => ({
  found: t("Found|a word"),
  hinted: t("Found with a hint"),
  missed: t("Missed"),
  "not-reached": t("Not reached"),
});

/** The heading of a set. */
export function titleOfSet(set: GameSet): string {
  return set.title || t("Word puzzles");
}

/** The languages of a game's text, as far as they can be told. */
export interface Spoken {
  readonly answers: string;
  readonly clues: string;
}

/**
 * A puzzle may name its answers' language, but never its clues'. Those are judged all together by
 * their letters and commonest words; with no sign, the page's language serves if its script fits.
 */
export function languagesIn(set: GameSet): (game: number) => Spoken {
  const words = setWords(set);
  const page = set.settings.locale ?? interfaceLanguage();
  const [texts, clueTexts] = [words.map(({ text }) => text), words.map(({ clue }) => clue)];
  const known = set.games.find(({ language }) => language)?.language ?? detectLanguage(texts);
  const clues = clueLanguage(clueTexts) ?? likelyLanguage(clueTexts, [page, known]);
  const answers = known ?? likelyLanguage(texts, [clues, page]);
  return (game) => ({ answers: set.games[game]?.language ?? answers, clues });
}
