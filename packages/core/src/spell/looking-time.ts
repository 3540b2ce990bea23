/** How long a word with no clue and no voice is shown before it is covered, in milliseconds. */
export function lookingTime(text: string): number {
  return 2_500 + 200 * text.length;
}
