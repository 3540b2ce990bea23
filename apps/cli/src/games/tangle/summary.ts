import type { TangleView } from "@wordtangle/core";
import { answerTexts } from "@wordtangle/core/internal";
import { withMarks } from "../phrases.ts";
import { routeOf } from "../routes.ts";

/** The answers of the rounds that are over, as they are shown together. */
export function answersIn({ results, language }: TangleView): string[] {
  return answerTexts(results.map((word) => ({ ...word, language })));
}

/** Every answer of a finished WordTangle, with its clue and its path. */
export function answerLines(view: TangleView, spoken = false): string[] {
  const texts = answersIn(view);
  return view.results.map(
    ({ hint, solved, path }, at) =>
      `  ${solved ? "solved" : "missed"} ${texts[at]}: ${hint} (${routeOf(path, spoken)})`,
  );
}

/** Each letter on the board, with its undos. By lantern, only those that have been seen. */
export function undosOnBoard({
  grid,
  undos,
  light,
}: TangleView): [letter: string, count: number][] {
  const letters = new Set(grid.flat());
  return Object.entries(undos).filter(([letter]) => light || letters.has(letter));
}

/** The usual count of undos, then the exceptions: shorter than a count for each letter. */
export function budgetOf(view: TangleView): string {
  const undos = undosOnBoard(view);
  const most = view.light?.otherUndos ?? Math.max(...undos.map(([, count]) => count));
  if (most < 0) return "unlimited (∞) for every letter";
  const fewer = undos.filter(([, count]) => count < most);
  const except = fewer.map(([letter, count]) => `${letter} ${count}`).join(", ");
  return `${most} for each letter${except && `, except ${except}`}`;
}

/** The letters so far and then blanks, with `mark` between a phrase's words. */
export function slotsOf(view: TangleView, mark: string): string[] {
  const slots = view.slots.map((letter) => letter ?? "_");
  return withMarks(slots, view, mark);
}
