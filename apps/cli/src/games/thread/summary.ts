import type { ThreadClue, ThreadView } from "@wordtangle/core";
import { answerTexts, threadNudge } from "@wordtangle/core/internal";

export const RULES =
  "Clued words hide in the board, with one more that links them all: the thread.";

/** Each clue's answer, as they are shown together; empty while it is hidden. */
export function answersIn({ clues, language }: ThreadView): string[] {
  return answerTexts(clues.map((word) => ({ ...word, answer: word.answer ?? "", language })));
}

export function progressOf({ clues }: ThreadView): string {
  return `${clues.filter(({ state }) => state === "found").length} of ${clues.length} found`;
}

export function nudgeFor(date: string | undefined): string {
  return date ? threadNudge(date).message : "Only a daily has a nudge.";
}

/** The letters that hints have given of a word. */
export function lettersAt({ tangle }: ThreadView, cells: ThreadClue["marked"]): string[] {
  return cells.map(({ column, row }) => tangle[row]![column]!);
}

/** Every answer of a finished Thread, with its clue and its link. */
export function answerLines(view: ThreadView): string[] {
  const texts = answersIn(view);
  return view.clues.map((word, at) => {
    const link = word.link ? ` (link: ${word.link})` : "";
    return `  ${word.state} ${texts[at]}: ${word.clue}${link}`;
  });
}
