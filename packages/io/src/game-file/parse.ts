import {
  buildGame,
  checkTangle,
  counted,
  type Game,
  isTileLetter,
  LIMITS,
  type Round,
  type TanglePuzzle,
  UNLIMITED,
} from "@wordtangle/core";
import { decodeText, type Source } from "../text/decode.ts";
import { quoted } from "../text/printable.ts";
import { FileError, type Problem } from "../text/problem.ts";
import { parseLetters } from "./cells.ts";
import {
  findTitle,
  type Header,
  isBlank,
  isComment,
  type Line,
  parseHeader,
  parseRound,
} from "./lines.ts";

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

const error = (line: number | null, message: string): Problem => ({
  severity: "error",
  line,
  message,
});
const warning = (line: number, message: string): Problem => ({
  severity: "warning",
  line,
  message,
});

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
  const problems = headerProblems(header, headerLine);
  if (problems.length > 0) throw new FileError(file, problems);

  const body = lines.slice(at + 1);
  const { grid, used } = readGrid(body, header, headerLine, problems);
  const { rounds, numbers } = readRounds(body.slice(used), header, headerLine, problems);
  if (rounds.length > 0) {
    for (const { severity, round, message } of checkTangle({ grid, rounds })) {
      problems.push({ severity, line: numbers[round ?? -1] ?? headerLine, message });
    }
  }
  const title = findTitle(all.filter(isComment), lines.slice(0, at), header);
  if ([...title].length > LIMITS.hintCharacters) {
    problems.push(
      error(null, `The title is past the limit of ${LIMITS.hintCharacters} characters.`),
    );
  }
  problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (problems.some(({ severity }) => severity === "error")) throw new FileError(file, problems);
  const puzzle: TanglePuzzle = {
    kind: "tangle",
    ...(title && { title }),
    grid,
    rounds,
    undos: UNLIMITED,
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

function missingHeader(lines: readonly Line[]): Problem {
  const line = lines.slice(0, 3).find(({ text }) => /^\W{0,9}\d/.test(text)) ?? lines[0];
  if (!line) return error(null, "The file holds only comments and empty cells.");
  return error(
    line.number,
    `Expected the width, height and number of rounds, such as 4,3,2, but found ${quoted(line.text)}.`,
  );
}

function headerProblems({ width, height, rounds }: Header, line: number): Problem[] {
  const fields = [
    ["width", width, LIMITS.gridSide],
    ["height", height, LIMITS.gridSide],
    ["number of rounds", rounds, LIMITS.rounds],
  ] as const;
  return fields.flatMap(([name, value, limit]) => {
    if (value < 1) return [error(line, `The ${name} is ${value}; it must be at least 1.`)];
    return value > limit ? [error(line, `The ${name} is ${value}; the limit is ${limit}.`)] : [];
  });
}

function readGrid(
  body: readonly Line[],
  header: Header,
  headerLine: number,
  problems: Problem[],
): { grid: string[][]; used: number } {
  const { width, height } = header;
  const rows: string[][] = [];
  for (const { number, text } of body.slice(0, height)) {
    const letters = parseLetters(text.split("#", 1)[0]!);
    // Digits in cells of their own also end in two numbers, but their "answer" is one letter.
    const round = parseRound(text, header);
    if (round && parseLetters(round.answer).length > 1) break;
    const count = `This row has ${counted(letters.length, "letter")}, but the width is ${width}`;
    if (letters.length < width) problems.push(error(number, `${count}.`));
    if (letters.length > width) problems.push(warning(number, `${count}; the rest are ignored.`));
    const row = letters.slice(0, width);
    const odd = row.findIndex((letter) => !isTileLetter(letter));
    if (odd >= 0) {
      const code = row[odd]!.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
      problems.push(error(number, `Column ${odd} holds U+${code}, which cannot stand on a tile.`));
    }
    rows.push(row.map((letter) => (isTileLetter(letter) ? letter : GAP)));
  }
  if (rows.length < height) {
    const line = (body[rows.length] ?? body.at(-1))?.number ?? headerLine;
    const message = `The grid ends after ${counted(rows.length, "row")}, but the height is ${height}.`;
    problems.push(error(line, message));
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
    const advice = likeRow
      ? ` If it is a row of the grid, the height is not ${header.height}.`
      : "";
    const expected = "Expected answer,hint,column,row with whole numbers for the last two";
    problems.push(error(number, `${expected}, but found ${quoted(text)}.${advice}`));
  }
  const declared = `The header declares ${counted(header.rounds, "round")}`;
  if (read < header.rounds)
    problems.push(error(headerLine, `${declared}, but the file has ${read}.`));
  if (next < lines.length) {
    const rest = counted(lines.length - next, "line");
    problems.push(warning(lines[next]!.number, `${declared}; ${rest} from here ignored.`));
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
