import { LIMITS, type SkippedEntry, type SpellPuzzle, type SpellWord } from "@wordtangle/core";
import { makeSpell } from "./make-spell.ts";

/**
 * A list's words for a spelling sheet, with a test for each title that `titleOf` gives them. More
 * words than a game holds become several tests, which share their sheet.
 */
export function testsToPrint<Word extends SpellWord>(
  words: readonly Word[],
  titleOf: (word: Word) => string,
  language?: string,
): { puzzles: SpellPuzzle[]; skipped: SkippedEntry[] } {
  const parts = new Map<string, Word[][]>();
  for (const word of words) {
    const title = titleOf(word);
    const own = parts.get(title) ?? parts.set(title, [[]]).get(title)!;
    if (own.at(-1)!.length === LIMITS.spellWords) own.push([]);
    own.at(-1)!.push(word);
  }
  const made = [...parts].flatMap(([title, own]) =>
    own.map((part) => makeSpell(part, { title, language })),
  );
  return {
    puzzles: made.flatMap(({ puzzles }) => puzzles),
    skipped: made.flatMap(({ skipped }) => skipped),
  };
}
