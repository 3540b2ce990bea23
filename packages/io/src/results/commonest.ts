import { comparable, tidied } from "@wordtangle/core/internal";
import { LEFT_OUT } from "../sets/misspellings.ts";

/** One way that a word was misspelt, and by how many pupils. */
export interface CountedSpelling {
  readonly wrote: string;
  readonly count: number;
}

/** Attempts at one word, the commonest first. Those that marking would not tell apart are one. */
export function commonestOf(attempts: readonly string[], language?: string): CountedSpelling[] {
  const counts = new Map<string, CountedSpelling>();
  // The order is not the register's, which would say who wrote what. Small letters come first.
  const ordered = attempts
    .filter((wrote) => wrote !== LEFT_OUT)
    .sort()
    .reverse();
  for (const attempt of ordered) {
    const key = comparable(tidied(attempt), language);
    const { wrote = attempt, count = 0 } = counts.get(key) ?? {};
    counts.set(key, { wrote, count: count + 1 });
  }
  return [...counts.values()].reverse().sort((a, b) => b.count - a.count);
}
