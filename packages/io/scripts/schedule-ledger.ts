import { createHash } from "node:crypto";
import type { ThreadPuzzle } from "@wordtangle/core";
import type { Daily } from "../src/daily/schedule.ts";

/** A digest of each published day. The script only appends to it; a test holds the days to it. */
export const LEDGER: URL = new URL("../test/fixtures/published-days.txt", import.meta.url);

/** The same for each day's Thread. */
export const THREAD_LEDGER: URL = new URL(
  "../test/fixtures/published-threads.txt",
  import.meta.url,
);

const digest = (played: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(played)).digest("hex").slice(0, 24);

export function threadLedgerLine(date: string, { grid, words, thread }: ThreadPuzzle): string {
  const clues = words.map(({ answer, clue, link }) => [answer, clue, link]);
  return `${date} ${digest([grid, clues, thread])}`;
}

export function ledgerLine({ date, difficulty, tangle, jumble }: Daily): string {
  const rounds = tangle.rounds.map(({ answer, hint, column, row }) => [answer, hint, column, row]);
  const { rules, solution, scrambled, par, clue } = jumble;
  const played = [difficulty, tangle.title, tangle.grid, rounds, tangle.undos];
  return `${date} ${digest([...played, rules, solution, scrambled, par, clue])}`;
}
