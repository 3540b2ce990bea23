import type { ComparedLetter } from "@wordtangle/core";

const JOINER = "\u200d";
/** Arabic letters reach out to the next, but for the kin of alef, dal, reh and waw, and a few more. */
const JOINS_NEXT = /(?![ء-إاةد-زوٱ-ٷڈ-ڙۀۃ-ۋۍۏےۓە])(?=\p{L})\p{sc=Arabic}\p{M}*$/u;
const JOINS_LAST = /^(?!ء)(?=\p{L})\p{sc=Arabic}/u;

/**
 * A word's letters gathered into runs that are the same or that differ. WebKit shapes each piece of
 * text by itself, so letters that join across the end of a run are given joiners.
 */
export function runsIn(letters: readonly ComparedLetter[]): ComparedLetter[] {
  const runs: { letter: string; same: boolean }[] = [];
  for (const { letter, same } of letters) {
    const last = runs.at(-1);
    if (last?.same === same) {
      last.letter += letter;
      continue;
    }
    const joiner = last && JOINS_NEXT.test(last.letter) && JOINS_LAST.test(letter) ? JOINER : "";
    if (last) last.letter += joiner;
    runs.push({ letter: joiner + letter, same });
  }
  return runs;
}
