import { createHash } from "node:crypto";
import type { Daily } from "../src/daily/schedule.ts";

/** A digest of each published day. Lines are only ever appended; a test holds the days to it. */
export const LEDGER: URL = new URL("../test/fixtures/published-days.txt", import.meta.url);

export function ledgerLine({ date, difficulty, tangle, jumble }: Daily): string {
  const rounds = tangle.rounds.map(({ answer, hint, column, row }) => [answer, hint, column, row]);
  const { rules, solution, scrambled, par, clue } = jumble;
  const played = [difficulty, tangle.title, tangle.grid, rounds, tangle.undos];
  const text = JSON.stringify([...played, rules, solution, scrambled, par, clue]);
  return `${date} ${createHash("sha256").update(text).digest("hex").slice(0, 24)}`;
}
