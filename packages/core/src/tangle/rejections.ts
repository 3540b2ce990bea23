import { counted, message } from "../messages.ts";
import { type Rejection, reject } from "../play/playthrough.ts";
import type { TangleOption } from "./tangle-view.ts";

export function offGrid(): Rejection {
  const english = "That way is off the edge of the grid.";
  return reject("off-grid", message("move.off-grid", {}, english));
}

export function tileInUse(): Rejection {
  const english = "That tile is already in use.";
  return reject("tile-in-use", message("move.tile-in-use", {}, english));
}

export function notANeighbor(): Rejection {
  const english = "Pick a tile above, below or beside the last one.";
  return reject("not-a-neighbor", message("move.not-a-neighbor", {}, english));
}

export function startTile(): Rejection {
  const english = "The start tile cannot be undone.";
  return reject("nothing-to-undo", message("move.start-tile", {}, english));
}

export function badHint(): Rejection {
  const english = "The hint points to no free tile.";
  return reject("no-such-position", message("move.bad-hint", {}, english));
}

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
