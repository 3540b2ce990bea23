/** One to three emoji, each a flag, a keycap or a pictograph with whatever modifies or joins it. */
const PICTURE =
  /^(?:(?:\p{RI}{2}|[#*\d]\ufe0f?\u20e3|\p{ExtPict})(?:\p{EMod}|\ufe0f|[\u{e0020}-\u{e007f}]|\u200d\p{ExtPict})* ?){1,3}$/u;

/** Whether a clue is nothing but emoji, and so is drawn large. */
export function isPicture(clue: string): boolean {
  return PICTURE.test(clue);
}

/** What a voice may say of a clue: nothing of a picture, whose name is most often the answer. */
export function spokenClue(clue: string): string {
  return isPicture(clue) ? "" : clue;
}
