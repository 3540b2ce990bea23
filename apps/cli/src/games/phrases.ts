import {
  answerText,
  counted,
  fillBlanks,
  type Writing,
  type WrittenAnswer,
} from "@wordtangle/core";

/** An answer for the JSON, where `text` is how it is shown. */
export function withText<Word extends WrittenAnswer>(
  word: Word,
): Omit<Word, "written"> & { text: string } {
  const { written: _, ...fields } = word;
  return { ...fields, text: answerText(word) };
}

/** Tiles or blanks among the answer's signs, with a mark between one word and the next. */
export function withMarks(tiles: readonly string[], writing: Writing, mark: string): string[] {
  return fillBlanks(tiles, writing).flatMap((word, at) => (at === 0 ? word : [mark, ...word]));
}

/** "5 letters", or for a phrase "3 words of 3, 2 and 3 letters". */
export function sizeOf(length: number, lengths: Writing["lengths"]): string {
  if (!lengths) return counted(length, "letter");
  return `${lengths.length} words of ${lengths.slice(0, -1).join(", ")} and ${lengths.at(-1)} letters`;
}
