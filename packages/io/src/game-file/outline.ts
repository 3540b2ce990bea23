// What the files of every game share: a header, a grid below it, and notes in comments.
import { checkCaption, checkLanguage, isTileLetter, LIMITS } from "@wordtangle/core";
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
import {
  badTile,
  gridShort,
  hasError,
  headerProblems,
  missingHeader,
  titleTooLong,
  wrongWidth,
} from "./problems.ts";

/** A game file, read as far as its header. */
export interface Outline {
  readonly file: string;
  readonly header: Header;
  readonly headerLine: number;
  /** The lines below the header, without blanks and comments. */
  readonly body: readonly Line[];
  readonly title: string;
  /** What each comment of the form `# name: text` says. */
  notes(name: string): Line[];
}

/** Stands in for a missing tile, so that the rounds of a broken grid are still checked. */
const GAP = "□";

/** Throws a `FileError` if there is no sound header. */
export function readOutline(source: Source, file: string): Outline {
  const all = linesOf(source, file);
  const lines = all.filter((line) => !isComment(line));
  const at = lines.findIndex((line) => parseHeader(line.text));
  if (at < 0) throw new FileError(file, [missingHeader(lines)]);
  const header = parseHeader(lines[at]!.text)!;
  const headerLine = lines[at]!.number;
  const faults = headerProblems(header, headerLine);
  if (faults.length > 0) throw new FileError(file, faults);
  const comments = all.filter(isComment);
  return {
    file,
    header,
    headerLine,
    body: lines.slice(at + 1),
    title: findTitle(comments, lines.slice(0, at), header),
    notes: (name) => findNotes(name, comments, header),
  };
}

/** Tries each way of splitting the grid's rows into tiles, and keeps the one with fewest problems. */
export function bestReading<Board extends { problems: Problem[] }>(
  { body, header }: Outline,
  readBoard: (read: LetterReading) => Board,
): Board {
  const rows = body.slice(0, header.height).map(({ text }) => text);
  return letterReadings(rows.join(" "))
    .map(readBoard)
    .reduce((best, next) => (next.problems.length < best.problems.length ? next : best));
}

/** Reads the title and the language, sorts the problems, and throws them if any is an error. */
export function finishReading(
  { file, title, notes }: Outline,
  problems: Problem[],
): { title: string; language: string | undefined } {
  if (checkCaption("title", title)) problems.push(titleTooLong(LIMITS.hintCharacters));
  const language = readLanguage(notes("language")[0], problems);
  problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (hasError(problems)) throw new FileError(file, problems);
  return { title, language };
}

export function readGrid(
  { body, header, headerLine }: Outline,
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
