import {
  buildGame,
  checkTangle,
  type Game,
  messageOf,
  type Round,
  type TanglePuzzle,
  UNLIMITED,
} from "@wordtangle/core";
import type { Source } from "../text/decode.ts";
import { type Problem, problem } from "../text/problem.ts";
import { type LetterReading, parseLetters } from "../text/tiles.ts";
import { type Header, type Line, parseRound } from "./lines.ts";
import { bestReading, finishReading, type Outline, readGrid, readOutline } from "./outline.ts";
import { withPhrases } from "./phrases.ts";
import { badRound, linesIgnored, roundsMissing } from "./problems.ts";
import { withWrittenNotes } from "./written-notes.ts";

export { isGameFile } from "./outline.ts";

/** A game file that can be played. */
export interface GameFile {
  /** The game as plain data, with unlimited undos. */
  readonly puzzle: TanglePuzzle;
  /** The same game as models. */
  readonly game: Game;
  readonly warnings: readonly Problem[];
}

const MOST_LINES_IN_A_CELL = 10;

/**
 * Reads a game file as people, editors and spreadsheets save it. Throws a `FileError` that lists
 * every problem with its line; `file` is the name that messages use.
 */
export function parseGameFile(source: Source, file = "game file"): GameFile {
  return readTangle(readOutline(source, file));
}

export function readTangle(outline: Outline): GameFile {
  const { problems, ...board } = bestReading(outline, (read) => readBoard(outline, read));
  const phrased = withPhrases(board.grid, board.rounds, outline.notes("phrase"), problems);
  const rounds = withWrittenNotes(board.grid, phrased, outline.notes("written"), problems);
  const { title, language } = finishReading(outline, problems);
  const puzzle: TanglePuzzle = {
    kind: "tangle",
    ...(title && { title }),
    grid: board.grid,
    rounds,
    undos: UNLIMITED,
    ...(language && { language }),
  };
  return { puzzle, game: buildGame(puzzle), warnings: problems };
}

function readBoard(
  outline: Outline,
  read: LetterReading,
): { grid: string[][]; rounds: Round[]; problems: Problem[] } {
  const { body, header, headerLine } = outline;
  const problems: Problem[] = [];
  const { grid, used } = readGrid(outline, read, problems);
  const { rounds, numbers } = readRounds(body.slice(used), header, headerLine, problems);
  for (const fault of rounds.length > 0 ? checkTangle({ grid, rounds }) : []) {
    const line = numbers[fault.round ?? -1] ?? headerLine;
    problems.push(problem(fault.severity, line, messageOf(fault)));
  }
  return { grid, rounds, problems };
}

function readRounds(
  lines: readonly Line[],
  header: Header,
  headerLine: number,
  problems: Problem[],
): { rounds: Round[]; numbers: number[] } {
  const rounds: Round[] = [];
  const numbers: number[] = [];
  let next = 0;
  let read = 0;
  for (; read < header.rounds && next < lines.length; read++) {
    const { number, text } = lines[next]!;
    const { round, span } = roundAt(lines, next, header);
    next += span;
    if (round) {
      rounds.push(round);
      numbers.push(number);
      continue;
    }
    const likeRow = read === 0 && parseLetters(text).length === header.width;
    problems.push(badRound({ number, text }, likeRow ? header.height : null));
  }
  if (read < header.rounds) problems.push(roundsMissing(headerLine, header.rounds, read));
  if (next < lines.length) {
    problems.push(linesIgnored(lines[next]!.number, header.rounds, lines.length - next));
  }
  return { rounds, numbers };
}

/** A quoted cell from a spreadsheet may run over several lines. */
function roundAt(
  lines: readonly Line[],
  at: number,
  header: Header,
): { round: Round | null; span: number } {
  const hasOpenQuote = (text: string): boolean => text.split('"').length % 2 === 0;
  let { text } = lines[at]!;
  const alone = parseRound(text, header);
  let span = 1;
  while (!alone && hasOpenQuote(text) && span < MOST_LINES_IN_A_CELL && lines[at + span]) {
    text += `\n${lines[at + span++]!.text}`;
  }
  const joined = span > 1 && !hasOpenQuote(text) ? parseRound(text, header) : null;
  return joined ? { round: joined, span } : { round: alone, span: 1 };
}
