import { counted, spacedAnswer, splitWords } from "@wordtangle/core";

type Lengths = readonly number[] | undefined;

/** An answer with its words apart: TUG OF WAR. */
export function withBreaks({ answer, lengths }: { answer: string; lengths?: Lengths }): string {
  return spacedAnswer(answer, lengths);
}

/** Tiles or blanks with a mark between one word and the next. */
export function withMarks(tiles: readonly string[], lengths: Lengths, mark: string): string[] {
  return splitWords(tiles, lengths).flatMap((word, at) => (at === 0 ? word : [mark, ...word]));
}

/** "5 letters", or for a phrase "3 words of 3, 2 and 3 letters". */
export function sizeOf(length: number, lengths: Lengths): string {
  if (!lengths) return counted(length, "letter");
  return `${lengths.length} words of ${lengths.slice(0, -1).join(", ")} and ${lengths.at(-1)} letters`;
}
