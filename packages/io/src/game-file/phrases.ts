import { answerLetters, checkLengths, type Grid, LIMITS, spacedAnswer } from "@wordtangle/core";
import type { Problem } from "../text/problem.ts";
import { parseLetters } from "../text/tiles.ts";
import type { Line } from "./lines.ts";
import { hasError, strayPhrase } from "./problems.ts";

interface Answer {
  readonly answer: string;
  readonly lengths?: readonly number[];
}

/** The answers that need a `# phrase:` note. One that comes twice gets a note for each round. */
export function phrasesOf(grid: Grid, rounds: readonly Answer[]): string[] {
  const phrases = new Set(rounds.filter(({ lengths }) => lengths).map(({ answer }) => answer));
  return rounds
    .filter(({ answer }) => phrases.has(answer))
    .map(({ answer, lengths }) => spacedAnswer(answerLetters(answer, grid), lengths));
}

/** Gives each note's breaks to the next round that has its letters, so rounds can be reordered. */
export function withPhrases<Round extends Answer>(
  grid: Grid,
  rounds: readonly Round[],
  notes: readonly Line[],
  problems: Problem[],
): Round[] {
  const phrased = [...rounds];
  const waiting = rounds.map(({ answer }): string | null => answer);
  // A phrase whose round is broken would only be one more complaint about that round.
  if (hasError(problems)) return phrased;
  for (const note of notes.slice(0, LIMITS.rounds)) {
    const words = note.text
      .split(/\s+/)
      .map((word) => parseLetters(word).join(""))
      .filter(Boolean);
    const at = waiting.indexOf(words.join(""));
    const lengths = words.map((word) => answerLetters(word, grid).length);
    if (at < 0 || checkLengths(answerLetters(waiting[at]!, grid), lengths)) {
      problems.push(strayPhrase(note));
      continue;
    }
    waiting[at] = null;
    if (lengths.length > 1) phrased[at] = { ...rounds[at]!, lengths };
  }
  return phrased;
}
