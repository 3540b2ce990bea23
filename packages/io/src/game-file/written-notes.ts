// A note reads `# written: CANT: can't`.
import { answerLetters, type Grid, message } from "@wordtangle/core";
import { checkWritten } from "@wordtangle/core/internal";
import { excerpt, printable, quoted } from "../text/printable.ts";
import { type Problem, problem } from "../text/problem.ts";
import { parseAnswer } from "../text/tiles.ts";
import type { Line } from "./lines.ts";
import { hasError } from "./problems.ts";

interface Answer {
  readonly answer: string;
  readonly written?: string;
}

/** An answer that comes twice gets a note each time, which is empty where it is plain. */
export function writtenNotes(words: readonly Answer[]): string[] {
  const noted = new Set(words.filter(({ written }) => written).map(({ answer }) => answer));
  return words
    .filter(({ answer }) => noted.has(answer))
    .map(({ answer, written = "" }) => `# written: ${answer}: ${printable(written)}`.trim());
}

/** Gives each note's written form to the next word that has its answer. */
export function withWrittenNotes<Word extends Answer>(
  grid: Grid,
  words: readonly Word[],
  notes: readonly Line[],
  problems: Problem[],
): Word[] {
  const noted = [...words];
  const waiting = words.map(({ answer }): string | null => answer);
  // A note whose word is broken would only be one more complaint about that word.
  if (hasError(problems)) return noted;
  for (const { number, text } of notes) {
    const colon = text.indexOf(":");
    // A comment is free text: "# written: by class 7B".
    if (colon < 0) continue;
    const answer = parseAnswer(text.slice(0, colon));
    const at = waiting.indexOf(answer);
    const written = text
      .slice(colon + 1)
      .replace(/\s+/g, " ")
      .trim();
    if (at < 0) {
      const english = `No answer matches the written form ${quoted(text)}, so it is ignored.`;
      const why = message("game-file.stray-written", { written: excerpt(text) }, english);
      problems.push(problem("warning", number, why));
      continue;
    }
    waiting[at] = null;
    const fault = written && checkWritten(answerLetters(answer, grid), written);
    if (fault) problems.push(problem("error", number, fault));
    else if (written) noted[at] = { ...words[at]!, written };
  }
  return noted;
}
