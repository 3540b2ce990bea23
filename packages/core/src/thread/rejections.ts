import { message } from "../messages.ts";
import { type Rejection, reject } from "../play/playthrough.ts";

export function tooShort(): Rejection {
  return reject("not-an-answer", message("thread.too-short", {}, "Trace two tiles or more."));
}

export function badPath(): Rejection {
  const english = "A path goes up, down, left or right, and uses no tile twice.";
  return reject("not-on-board", message("thread.bad-path", {}, english));
}

export function notOnBoard(word: string): Rejection {
  const english = `${word} cannot be traced on the board.`;
  return reject("not-on-board", message("thread.not-on-board", { word }, english));
}

/** The thread gets this too, so that tracing cannot be used to test a guess at it. */
export function notAnAnswer(word: string): Rejection {
  const english = `${word} answers no clue.`;
  return reject("not-an-answer", message("thread.not-an-answer", { word }, english));
}

export function alreadyFound(word: string): Rejection {
  const english = `You have already found ${word}.`;
  return reject("not-an-answer", message("thread.already-found", { word }, english));
}

export function alreadyPulled(word: string): Rejection {
  const english = `You have already tried ${word}, so that cost nothing.`;
  return reject("not-an-answer", message("thread.already-pulled", { word }, english));
}

export function nearMiss(word: string): Rejection {
  const english = `So close! Try ${word} with another ending. That cost nothing.`;
  return reject("not-an-answer", message("thread.near-miss", { word }, english));
}

export function clueNotOpen(clue: number): Rejection {
  const english = `Clue ${clue + 1} is not open.`;
  return reject("no-hint", message("thread.clue-not-open", { clue }, english));
}

export function hintTooSoon(): Rejection {
  const english = "The thread gets a hint only when nothing else is left.";
  return reject("no-hint", message("thread.hint-too-soon", {}, english));
}

export function allMarked(): Rejection {
  const english = "Every tile is marked already. Follow the marks.";
  return reject("no-hint", message("thread.all-marked", {}, english));
}
