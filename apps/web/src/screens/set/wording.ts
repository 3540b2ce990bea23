import type { GameSet, Marks, WordOutcome } from "@wordtangle/core";
import { isTest } from "@wordtangle/core/internal";
import type { Delivery } from "@wordtangle/io/internal/scorm";
import { type Spoken, setLanguages } from "@wordtangle/io/internal/sets";
import { interfaceLanguage, t } from "../../ui/words.ts";

export type { Spoken };

/** What became of a word. */
export const outcomeNames = (): Record<WordOutcome, string> => ({
  found: t("Found|a word"),
  hinted: t("Found with a hint"),
  missed: t("Missed"),
  "not-reached": t("Not reached"),
});

/** A score in words: "6 of 10, and 3 with hints". */
export function marksText({ unaided, hinted, of }: Marks): string {
  return hinted > 0
    ? t("{unaided} of {of}, and {hinted} with hints", { unaided, of, hinted })
    : t("{unaided} of {of}|a score", { unaided, of });
}

/** What a pupil is told of a learning platform. */
export const platformNews = (): Record<Delivery | "misfit", string> => ({
  recorded: t("Your teacher has your result. You can close this page."),
  unconfirmed: t("Keep this code, in case your score does not reach your school’s site."),
  refused: t("Your school’s site did not save your work. Hand in your code."),
  closed: t("Your school’s site will not take a new score. Hand in your code."),
  misfit: t("Your earlier work does not fit these games, so you start from the beginning."),
});

/** The heading of a set. */
export function titleOfSet(set: GameSet): string {
  return set.title || (set.games.every(isTest) ? t("Spelling test") : t("Word puzzles"));
}

/** The languages of each game's text, for a reader of this page. */
export const languagesIn = (set: GameSet): ((game: number) => Spoken) =>
  setLanguages(set, interfaceLanguage());
