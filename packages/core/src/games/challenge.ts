/** A result in the figures that two players of one puzzle compare. It gives nothing away. */
export interface Score {
  /** From 1 to 3 for a win, and 0 for a loss. */
  readonly stars: number;
  /** Words left unsolved. */
  readonly missed: number;
  /**
   * What the game counts against a player: undos in WordTangle, attempts in Jumble, and in Thread
   * the words found before the pull, with any wrong pulls.
   */
  readonly spent: number;
  readonly hints: number;
}

/**
 * 1 if `a` is the better score, -1 if `b` is, and 0 for a tie. More stars win, then fewer words
 * missed. Between wins, the lower cost with its hints comes next, and then fewer hints.
 */
export function compareScores(a: Score, b: Score): number {
  const cheaper = b.spent + b.hints - (a.spent + a.hints) || b.hints - a.hints;
  return Math.sign(a.stars - b.stars || b.missed - a.missed || (a.stars > 0 ? cheaper : 0));
}

/** A score as the last part of a link. Anyone can write one, so it proves nothing. */
export function challengeCode({ stars, missed, spent, hints }: Score): string {
  return ["beat", stars, missed, spent, hints].join("-");
}

/** The score in a `challengeCode`, even with a sentence's punctuation after it; or else `null`. */
export function readChallenge(code: unknown): Score | null {
  const found = /^beat-([0-3])-(\d{1,3})-(\d{1,6})-(\d{1,6})(?!\d)/.exec(String(code));
  if (!found) return null;
  const [stars, missed, spent, hints] = found.slice(1).map(Number);
  return { stars: stars!, missed: missed!, spent: spent!, hints: hints! };
}
