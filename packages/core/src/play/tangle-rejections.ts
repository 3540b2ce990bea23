import { counted, message } from "../messages.ts";
import { type Rejection, reject } from "./playthrough.ts";
import type { TangleOption } from "./tangle-view.ts";

export function guessFull(): Rejection {
  const english = "The guess is full and wrong: undo to try another way.";
  return reject("guess-full", message("move.guess-full", {}, english));
}

export function noSuchLetter(letter: string): Rejection {
  const english = `No free ${letter} is next to the last tile.`;
  return reject("no-such-letter", message("move.no-such-letter", { letter }, english));
}

export function ambiguousLetter(letter: string, choices: readonly TangleOption[]): Rejection {
  const directions = choices.map((option) => option.direction);
  const english = `Which ${letter}: ${directions.join(" or ")}?`;
  const why = message("move.ambiguous-letter", { letter, directions }, english);
  return { ...reject("ambiguous-letter", why), choices };
}

export function wrongLength(word: string, letters: number): Rejection {
  const english = `The answer has ${counted(letters, "letter")}, so it cannot be "${word}".`;
  return reject("no-such-letter", message("move.word-length", { word, letters }, english));
}

export function noSuchWord(word: string, begun: string): Rejection {
  const english = `No path goes on from ${begun} to spell ${word}.`;
  return reject("no-such-letter", message("move.no-such-word", { word, begun }, english));
}
