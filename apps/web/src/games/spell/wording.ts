import type { ComparedLetter, MisspellingKind, SpellView } from "@wordtangle/core";
import { narrateMove } from "@wordtangle/core/internal";
import { say } from "../../ui/say.ts";
import { t } from "../../ui/words.ts";
import { asSentence } from "../common/phrases.ts";
import type { Prompting } from "./use-prompt.ts";

/** "Word 3 of 10", or that the word has come again. */
export function placeOf({ word, of, again }: SpellView): string {
  if (again) return t("Once more");
  return t("Word {round} of {rounds}", { round: (word ?? of - 1) + 1, rounds: of });
}

const verdicts = (): Record<MisspellingKind, string> => ({
  accents: t("Check the accents."),
  article: t("Check the article."),
  sign: t("Check the apostrophe or hyphen."),
  other: t("Not quite."),
});

/** What is written of the last move. A word that was right or skipped is shown on tiles instead. */
export function shownNews(view: SpellView, { byLooking }: Prompting): string {
  if (view.retype) return verdicts()[view.marked!.why!];
  if (view.sameAgain || view.hint) return say(narrateMove(view));
  if (view.marked?.why) return t("Mind the accents");
  if (view.skipped) return t("The word was");
  if (view.marked || view.status !== "playing") return "";
  return byLooking ? t("Look, and then write it from memory.") : t("Write each word from memory.");
}

/** A screen reader passes over signs and spaces, which here may be the whole mistake. */
export function speltOut(letters: readonly ComparedLetter[]): string {
  const names: Record<string, string> = {
    " ": t("space|between words"),
    "'": t("apostrophe"),
    "-": t("hyphen"),
  };
  return letters.map(({ letter }) => names[letter] ?? letter).join(", ");
}

/** What a screen reader is told: what the last move came to, and then what is asked. */
export function spokenNews(view: SpellView, prompting: Prompting, place: string): string[] {
  if (view.difference) {
    const [wrote, word] = [speltOut(view.difference.wrote), speltOut(view.difference.word)];
    const letters = t("You wrote {wrote}. It is spelt {word}. Type it now.", { wrote, word });
    return [shownNews(view, prompting), letters];
  }
  if (prompting.looking) return [asSentence(prompting.looking)];
  const news = say(narrateMove(view));
  if (view.hint) return [news];
  if (prompting.looked) return [];
  const run = view.marked && !view.again && view.run > 2 ? runOf(view.run) : "";
  const question = view.status === "playing" ? [place, prompting.clue] : [];
  return [news, run, ...question].filter(Boolean).map(asSentence);
}

export function runOf(count: number): string {
  return t("{run} in a row", { run: count });
}
