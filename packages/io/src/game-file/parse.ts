import {
  buildGame,
  checkCaption,
  checkLanguage,
  checkTangle,
  type Game,
  isTileLetter,
  LIMITS,
  messageOf,
  type Round,
  type TanglePuzzle,
  UNLIMITED,
} from "@wordtangle/core";
import { decodeText, type Source } from "../text/decode.ts";
import { FileError, type Problem, problem } from "../text/problem.ts";
import { type LetterReading, letterReadings, parseLetters } from "../text/tiles.ts";
import {
  findNotes,
  findTitle,
  type Header,
  isBlank,
  isComment,
  type Line,
  parseHeader,
  parseRound,
} from "./lines.ts";
import { withPhrases } from "./phrases.ts";
import {
  badRound,
  badTile,
  gridShort,
  headerProblems,
  linesIgnored,
  missingHeader,
  roundsMissing,
  titleTooLong,
  wrongWidth,
} from "./problems.ts";

/** A game file that can be played. */
export interface GameFile {
  /** The game as plain data, with unlimited undos. */
  readonly puzzle: TanglePuzzle;
  /** The same game as models. */
  readonly game: Game;
  readonly warnings: readonly Problem[];
}

/** Stands in for a missing tile, so that the rounds of a broken grid are still checked. */
const GAP = "□";
const MOST_LINES_IN_A_CELL = 10;

/**
 * Reads a game file as people, editors and spreadsheets save it. Throws a `FileError` that lists
 * every problem with its line; `file` is the name that messages use.
 */
export function parseGameFile(source: Source, file = "game file"): GameFile {
  const all = linesOf(source, file);
  const lines = all.filter((line) => !isComment(line));
  const at = lines.findIndex((line) => parseHeader(line.text));
  if (at < 0) throw new FileError(file, [missingHeader(lines)]);
  const header = parseHeader(lines[at]!.text)!;
  const headerLine = lines[at]!.number;
  const faults = headerProblems(header, headerLine);
  if (faults.length > 0) throw new FileError(file, faults);

  const body = lines.slice(at + 1);
  const rows = body.slice(0, header.height).map(({ text }) => text);
  const { problems, ...board } = letterReadings(rows.join(" "))
    .map((read) => readBoard(body, header, headerLine, read))
    .reduce((best, next) => (next.problems.length < best.problems.length ? next : best));
  const comments = all.filter(isComment);
  const rounds = withPhrases(board, findNotes("phrase", comments, header), problems);
  const title = findTitle(comments, lines.slice(0, at), header);
  if (checkCaption("title", title)) problems.push(titleTooLong(LIMITS.hintCharacters));
  const language = readLanguage(findNotes("language", comments, header)[0], problems);
  problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (problems.some(({ severity }) => severity === "error")) throw new FileError(file, problems);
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

/** Whether this is meant as a game file, sound or broken, and not as a word list. */
export function isGameFile(source: Source): boolean {
  try {
    const lines = linesOf(source, "").filter((line) => !isComment(line));
    return lines.slice(0, 4).some((line) => parseHeader(line.text));
  } catch {
    return false;
  }
}

function linesOf(source: Source, file: string): Line[] {
  return decodeText(source, file, LIMITS.gameBytes)
    .split("\n")
    .map((text, index) => ({ number: index + 1, text }))
    .filter((line) => !isBlank(line));
}

/** A comment is free text, so one that gives no tag is only warned of. */
function readLanguage(note: Line | undefined, problems: Problem[]): string | undefined {
  const fault = checkLanguage(note?.text);
  if (!fault) return note?.text;
  problems.push(problem("warning", note!.number, fault));
  return undefined;
}

function readBoard(
  body: readonly Line[],
  header: Header,
  headerLine: number,
  read: LetterReading,
): { grid: string[][]; rounds: Round[]; problems: Problem[] } {
  const problems: Problem[] = [];
  const { grid, used } = readGrid(body, header, headerLine, read, problems);
  const { rounds, numbers } = readRounds(body.slice(used), header, headerLine, problems);
  for (const fault of rounds.length > 0 ? checkTangle({ grid, rounds }) : []) {
    const line = numbers[fault.round ?? -1] ?? headerLine;
    problems.push(problem(fault.severity, line, messageOf(fault)));
  }
  return { grid, rounds, problems };
}

function readGrid(
  body: readonly Line[],
  header: Header,
  headerLine: number,
  read: LetterReading,
  problems: Problem[],
): { grid: string[][]; used: number } {
  const { width, height } = header;
  const rows: string[][] = [];
  for (const { number, text } of body.slice(0, height)) {
    const letters = read(text.split("#", 1)[0]!);
    // Digits in cells of their own also end in two numbers, but their "answer" is one letter.
    const round = parseRound(text, header);
    if (round && parseLetters(round.answer).length > 1) break;
    if (letters.length !== width) problems.push(wrongWidth(number, letters.length, width));
    const row = letters.slice(0, width);
    const odd = row.findIndex((letter) => !isTileLetter(letter));
    if (odd >= 0) problems.push(badTile(number, odd, row[odd]!));
    rows.push(row.map((letter) => (isTileLetter(letter) ? letter : GAP)));
  }
  if (rows.length < height) {
    const line = (body[rows.length] ?? body.at(-1))?.number ?? headerLine;
    problems.push(gridShort(line, rows.length, height));
  }
  const grid = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => rows[row]?.[column] ?? GAP),
  );
  return { grid, used: rows.length };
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
