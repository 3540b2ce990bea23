import {
  checkThread,
  message,
  messageOf,
  type ThreadPuzzle,
  type ThreadWord,
} from "@wordtangle/core";
import { tidy } from "../text/marks.ts";
import { excerpt, quoted } from "../text/printable.ts";
import { type Problem, problem } from "../text/problem.ts";
import { type LetterReading, parseAnswer } from "../text/tiles.ts";
import { SEPARATORS, splitCells } from "./cells.ts";
import { type Header, type Line, parseRound } from "./lines.ts";
import { bestReading, finishReading, type Outline, readGrid } from "./outline.ts";
import { withPhrases } from "./phrases.ts";
import { hasError, linesIgnored, roundsMissing } from "./problems.ts";
import { withWrittenNotes } from "./written-notes.ts";

/** A comment is free text, so a WordTangle may have such a note too: its rounds tell it apart. */
export function isThreadFile({ notes, body, header }: Outline): boolean {
  const rounds = body.slice(header.height, header.height + header.rounds);
  return notes("thread").length > 0 && !rounds.every(({ text }) => parseRound(text, header));
}

/** Throws a `FileError` that lists every problem with its line. */
export function readThread(outline: Outline): { puzzle: ThreadPuzzle; warnings: Problem[] } {
  const { problems, ...board } = bestReading(outline, (read) => readBoard(outline, read));
  const phrased = withPhrases(board.grid, board.words, outline.notes("phrase"), problems);
  const all = [...phrased, { answer: board.thread, clue: "" }];
  const words = withWrittenNotes<ThreadWord>(board.grid, all, outline.notes("written"), problems);
  const threadWritten = words.pop()!.written;
  const { title, language } = finishReading(outline, problems);
  const names = { ...(title && { title }), ...(language && { language }) };
  const worded = { words, ...(threadWritten && { threadWritten }) };
  return { puzzle: { kind: "thread", ...names, ...board, ...worded }, warnings: problems };
}

function readBoard(
  outline: Outline,
  read: LetterReading,
): Pick<ThreadPuzzle, "grid" | "words" | "thread"> & { problems: Problem[] } {
  const { body, header, headerLine } = outline;
  const problems: Problem[] = [];
  const { grid, used } = readGrid(outline, read, problems);
  const lines = body.slice(used, used + header.rounds);
  const rest = body.slice(used + header.rounds);
  if (rest[0]) problems.push(linesIgnored(rest[0].number, header.rounds, rest.length));
  if (lines.length < header.rounds) {
    problems.push(roundsMissing(headerLine, header.rounds, lines.length));
  }
  const clued = lines.map((line) => parseWord(line, header, problems));
  const words = withLinks(clued, outline.notes("link"), problems);
  const note = outline.notes("thread")[0]!;
  const board = { grid, words, thread: parseAnswer(note.text) };
  // With a row or a word missing, every later fault would only be an echo of that.
  for (const fault of hasError(problems) ? [] : checkThread({ kind: "thread", ...board })) {
    const line = [...lines, note][fault.round ?? -1]?.number ?? headerLine;
    problems.push(problem(fault.severity, line, messageOf(fault)));
  }
  return { ...board, problems };
}

/** The first cell is the answer, and all the rest is the clue. */
function parseWord({ number, text }: Line, header: Header, problems: Problem[]): ThreadWord {
  const separator = [header.separator, ...SEPARATORS].find(
    (mark) => mark !== " " && text.includes(mark),
  );
  const [answer = "", ...clue] = splitCells(text, separator ?? ",");
  if (!separator) {
    const english = `Expected answer,clue but found ${quoted(text)}.`;
    const why = message("game-file.bad-word", { found: excerpt(text) }, english);
    problems.push(problem("error", number, why));
  }
  return { answer: parseAnswer(answer), clue: tidy(clue.join(",")) };
}

/** A note reads `# link: ANSWER: its tie to the thread`. */
function withLinks(
  words: readonly ThreadWord[],
  notes: readonly Line[],
  problems: Problem[],
): ThreadWord[] {
  const linked = [...words];
  for (const { number, text } of notes) {
    const wordBefore = (colon: number): number =>
      words.findIndex(({ answer }) => answer === parseAnswer(text.slice(0, colon)));
    // A colon can be a tile too, but no answer is written with a space in it.
    const colons = [text.indexOf(": "), text.indexOf(":")];
    const colon = colons.find((each) => each >= 0 && wordBefore(each) >= 0);
    if (colon !== undefined) {
      const at = wordBefore(colon);
      linked[at] = { ...words[at]!, link: tidy(text.slice(colon + 1)) };
    } else {
      const english = `The link ${quoted(text)} does not begin with an answer and a colon, so it is ignored.`;
      const why = message("game-file.stray-link", { link: excerpt(text) }, english);
      problems.push(problem("warning", number, why));
    }
  }
  return linked;
}
