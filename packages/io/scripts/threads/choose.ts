import { SeededRandom, shuffled, type ThreadPuzzle, weekdayOf } from "@wordtangle/core";
import { LINK_WEEK } from "@wordtangle/core/internal";
import { withBoard } from "./board.ts";
import type { ThreadSource } from "./sources.ts";
import { writingFaults } from "./standards.ts";

/** How many days back a Thread should share no word with. */
const FRESH_DAYS = 10;

/**
 * A date's Thread: the one written for it, or else an unused one with its weekday's kind of link.
 * It avoids the `spoilers`, and the words of recent days. Puzzles that break a rule are reported
 * and passed over. Returns `null` when none is left.
 */
export function chooseThread(
  date: string,
  sources: readonly ThreadSource[],
  published: readonly ThreadPuzzle[],
  spoilers: readonly string[],
): ThreadPuzzle | null {
  const wordsOf = ({ thread, words }: ThreadPuzzle) => [
    thread,
    ...words.map((word) => word.answer),
  ];
  const stale = new Set(published.slice(-FRESH_DAYS).flatMap(wordsOf));
  const misfit = (source: ThreadSource): number =>
    (source.date === date ? -1_000 : 0) +
    (spoilers.some((word) => source.thread.startsWith(word.toUpperCase())) ? 100 : 0) +
    [source.thread, ...source.entries.map(({ word }) => word)].filter((word) => stale.has(word))
      .length;
  const candidates = shuffled(sources, new SeededRandom(date))
    .filter(
      (source) => source.link === LINK_WEEK[weekdayOf(date)] && (source.date ?? date) === date,
    )
    .filter((source) => published.every(({ thread }) => thread !== source.thread))
    .sort((a, b) => misfit(a) - misfit(b));
  for (const source of candidates) {
    try {
      const words = source.entries.map(({ word, ...rest }) => ({ answer: word, ...rest }));
      const faults = writingFaults({ thread: source.thread, words });
      if (faults.length > 0) throw new Error(faults.join(", and "));
      return withBoard(source);
    } catch (error) {
      console.error(
        `${source.place}: ${source.thread} is passed over: ${(error as Error).message}.`,
      );
    }
  }
  return null;
}
