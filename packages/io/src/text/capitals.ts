import { type GamePuzzle, spacedAnswer } from "@wordtangle/core";
import { lettersIn, withWritten, wordsOf } from "@wordtangle/core/internal";

/** An answer as its author gave it, and its tiles if they are known. */
interface Given {
  readonly text: string;
  readonly word?: string;
}

const SMALL_LETTER = /\p{Ll}/u;

/**
 * Beside a written form with small letters, plain words are shown in small letters too. So there, a
 * word that was given in capitals, such as NATO, gets a written form. Other games are left as they are.
 */
export function withCapitalsKept<Puzzle extends GamePuzzle>(
  puzzles: readonly Puzzle[],
  given: readonly Given[],
  wholeList: readonly GamePuzzle[] = puzzles,
): Puzzle[] {
  const hasSmall = wholeList
    .flatMap(wordsOf)
    .some(({ written }) => SMALL_LETTER.test(written ?? ""));
  if (!hasSmall) return [...puzzles];
  const inCapitals = given.filter(({ text }) => /\p{Lu}/u.test(text) && !SMALL_LETTER.test(text));
  const answers = new Set(inCapitals.map(({ text, word }) => word ?? lettersIn(text)));
  return puzzles.map((puzzle) => {
    const forms = wordsOf(puzzle).map(
      ({ letters, lengths, written }) =>
        written ?? (answers.has(letters.join("")) ? spacedAnswer(letters, lengths) : undefined),
    );
    return withWritten(puzzle, forms) as Puzzle;
  });
}
