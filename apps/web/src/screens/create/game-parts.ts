import {
  type GamePuzzle,
  type Kind,
  type ListKind,
  listEntry,
  spacedAnswer,
} from "@wordtangle/core";
import type { ListRow } from "@wordtangle/io/library";

/** What a puzzle holds of a row. */
export type Words = Pick<ListRow, "text" | "clue" | "link">;

/** What can be changed in a puzzle without making it again. */
export interface Dressing {
  /** For each of its answers; nothing, where the puzzle's own clue stands. */
  readonly words: readonly (Pick<Words, "clue" | "link"> | undefined)[];
  readonly title: string;
  readonly undos: number;
}

interface GameParts<K extends Kind> {
  /** Its clued answers, in order. */
  words(puzzle: GamePuzzle<K>): Words[];
  title(puzzle: GamePuzzle<K>): string | undefined;
  hiddenWord(puzzle: GamePuzzle<K>): string | undefined;
  dress(puzzle: GamePuzzle<K>, dressing: Dressing): GamePuzzle<K>;
}

const PARTS: { readonly [K in ListKind]: GameParts<K> } = {
  tangle: {
    words: ({ rounds }) =>
      rounds.map(({ answer, lengths, hint }) => ({
        text: spacedAnswer(answer, lengths),
        clue: hint,
      })),
    title: ({ title }) => title,
    hiddenWord: () => undefined,
    dress: ({ title: _, rounds, ...puzzle }, { words, title, undos }) => ({
      ...puzzle,
      ...(title && { title }),
      rounds: rounds.map((round, at) => ({ ...round, hint: words[at]?.clue ?? round.hint })),
      undos,
    }),
  },
  jumble: {
    words: ({ solution, lengths, clue = "" }) => [{ text: spacedAnswer(solution, lengths), clue }],
    title: () => undefined,
    hiddenWord: () => undefined,
    dress: (puzzle, { words: [word] }) => (word?.clue ? { ...puzzle, clue: word.clue } : puzzle),
  },
  thread: {
    words: ({ words }) =>
      words.map(({ answer, lengths, clue, link }) => ({
        text: spacedAnswer(answer, lengths),
        clue,
        ...(link && { link }),
      })),
    title: ({ title }) => title,
    hiddenWord: ({ thread }) => thread,
    dress: ({ title: _, ...puzzle }, { words, title }) => ({
      ...puzzle,
      ...(title && { title }),
      words: puzzle.words.map(({ link: own, ...word }, at) => {
        const { clue, link } = words[at] ?? { clue: word.clue, link: own };
        return { ...word, clue, ...(link && { link }) };
      }),
    }),
  },
};

/** How a puzzle of any game is taken apart into rows, and given a list's latest clues. */
export function partsOf<K extends Kind>({ kind }: { kind: K }): GameParts<K> {
  return listEntry(PARTS, kind);
}
