/** The game is lost at this many wrong pulls. */
export const PULLS = 3;

const ENGLISH_ENDING = /^(E?S|E?N|Y|D|.?ED|.?ING)$/;
const SHORTEST_STEM = 3;

/** Three stars need three words hidden and no help. Two need one, and allow two hints or wrong pulls. */
export function threadStars(hiddenAtPull: number, hintsAndWrongPulls: number): number {
  if (hiddenAtPull >= 3 && hintsAndWrongPulls === 0) return 3;
  return hiddenAtPull >= 1 && hintsAndWrongPulls <= 2 ? 2 : 1;
}

/**
 * Whether two English words differ only by an ending. KEY can always be traced where KEYS can, and
 * the thread's length is secret, so a player who pulls it has had the insight and loses nothing.
 */
export function isNearMiss(word: string, thread: string, language = "en"): boolean {
  const [stem, longer] = word.length < thread.length ? [word, thread] : [thread, word];
  return (
    /^en\b/i.test(language) &&
    stem.length >= SHORTEST_STEM &&
    longer.startsWith(stem) &&
    ENGLISH_ENDING.test(longer.slice(stem.length))
  );
}
