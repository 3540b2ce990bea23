import { requireArgument } from "../errors.ts";
import { type Message, message } from "../messages.ts";

/** What a player is called for how early they pulled. It has no bearing on the stars. */
export type ThreadRank =
  "Oracle" | "Seer" | "Sleuth" | "Weaver" | "Tailor" | "Stitcher" | "Finisher";

const RANKS: readonly ThreadRank[] = [
  "Oracle",
  "Seer",
  "Sleuth",
  "Weaver",
  "Tailor",
  "Stitcher",
  "Finisher",
];

/**
 * The rank for pulling with so many words found. Six or more share the last.
 *
 * @example
 * threadRank(1).message; // "Seer"
 */
export function threadRank(foundBeforePull: number): Message<"thread.rank"> {
  const rank = RANKS[Math.min(foundBeforePull, RANKS.length - 1)]!;
  requireArgument(rank, "foundBeforePull", "a count of words");
  return message("thread.rank", { rank }, rank);
}
