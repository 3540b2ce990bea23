import type { WordOutcome } from "../play/marks.ts";
import type { GameSet } from "./game-set.ts";
import { isTest, wordsOf } from "./in-set.ts";
import { countFound } from "./set-run.ts";

/** The outcomes of a game that is over, in which every word that was not found is missed. */
export function endedOutcomes(outcomes: readonly WordOutcome[]): WordOutcome[] {
  return outcomes.map((outcome) => (outcome === "not-reached" ? "missed" : outcome));
}

/**
 * A result's outcomes as the pupil saw them. Release 2 wrote the words after a lost one as not
 * reached, though it showed them as missed. They are put right wherever the game is known to be over.
 */
export function settledOutcomes(
  set: GameSet,
  { finished, outcomes }: { readonly finished: boolean; readonly outcomes: readonly WordOutcome[] },
): WordOutcome[] {
  if (!outcomes.includes("not-reached")) return [...outcomes];
  const lastReached = outcomes.findLastIndex((outcome) => outcome !== "not-reached");
  let end = 0;
  return set.games.flatMap((puzzle) => {
    const start = end;
    end += wordsOf(puzzle).length;
    const own = outcomes.slice(start, end);
    // A test goes on after a missed word, with or without skipping.
    const isLost = !isTest(puzzle) && !set.settings.skipping && own.includes("missed");
    return finished || lastReached >= end || isLost ? endedOutcomes(own) : own;
  });
}

/**
 * Which of one name's attempts counts, given their settled outcomes. It is the first begun, unless a
 * later one reached more words and found none whose answer the earlier had shown.
 */
export function countedAttempt<
  Attempt extends { readonly startedAt: number; readonly outcomes: readonly WordOutcome[] },
>(attempts: readonly Attempt[]): Attempt {
  const left = ({ outcomes }: Attempt): number =>
    outcomes.filter((outcome) => outcome === "not-reached").length;
  return [...attempts]
    .sort((a, b) => a.startedAt - b.startedAt)
    .reduce((counted, later) => {
      const shown = later.outcomes.filter((_, at) => counted.outcomes[at] === "missed");
      return left(later) < left(counted) && countFound(shown) === 0 ? later : counted;
    });
}
