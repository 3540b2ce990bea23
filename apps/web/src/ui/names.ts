// The names of choices that several screens offer.

import type { Difficulty } from "@wordtangle/core";
import { t } from "./words.ts";

/** Each difficulty as the label of a choice. */
export const difficultyNames = (): Record<Difficulty, string> => ({
  easy: t("Easy"),
  medium: t("Medium"),
  hard: t("Hard"),
});

/** A difficulty within a line of text. */
export const difficultyWord = (difficulty: Difficulty): string =>
  ({
    easy: t("easy|a difficulty"),
    medium: t("medium|a difficulty"),
    hard: t("hard|a difficulty"),
  })[difficulty];
