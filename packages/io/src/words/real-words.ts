import { REAL } from "../generated/real-words.ts";

let words: readonly string[] | undefined;

/**
 * A wide list for recognising English words: every answer, rarer words, inflections, and British
 * and American spellings, without slurs or obscenities. Lower case, in alphabetical order.
 */
export function realWords(): readonly string[] {
  words ??= REAL.split(" ");
  return words;
}
