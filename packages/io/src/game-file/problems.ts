import { counted, LIMITS, message } from "@wordtangle/core";
import { excerpt, quoted } from "../text/printable.ts";
import { type Problem, problem } from "../text/problem.ts";
import type { Header, Line } from "./lines.ts";

export function hasError(problems: readonly Problem[]): boolean {
  return problems.some(({ severity }) => severity === "error");
}

export function missingHeader(lines: readonly Line[]): Problem {
  const line = lines.slice(0, 3).find(({ text }) => /^\W{0,9}\d/.test(text)) ?? lines[0];
  if (!line) {
    const english = "The file holds only comments and empty cells.";
    return problem("error", null, message("game-file.only-comments", {}, english));
  }
  const english = `Expected the width, height and number of rounds, such as 4,3,2, but found ${quoted(line.text)}.`;
  return problem(
    "error",
    line.number,
    message("game-file.no-header", { found: excerpt(line.text) }, english),
  );
}

export function headerProblems(header: Header, line: number): Problem[] {
  const fields = [
    ["width", "width", LIMITS.gridSide],
    ["height", "height", LIMITS.gridSide],
    ["rounds", "number of rounds", LIMITS.rounds],
  ] as const;
  return fields.flatMap(([field, name, limit]) => {
    const value = header[field];
    if (value >= 1 && value <= limit) return [];
    const is = `The ${name} is ${value}`;
    const why =
      value < 1
        ? message("game-file.header-too-small", { field, value }, `${is}; it must be at least 1.`)
        : message(
            "game-file.header-too-large",
            { field, value, limit },
            `${is}; the limit is ${limit}.`,
          );
    return [problem("error", line, why)];
  });
}

export function wrongWidth(line: number, letters: number, width: number): Problem {
  const has = `This row has ${counted(letters, "letter")}, but the width is ${width}`;
  const values = { letters, width };
  return letters < width
    ? problem("error", line, message("game-file.row-short", values, `${has}.`))
    : problem(
        "warning",
        line,
        message("game-file.row-long", values, `${has}; the rest are ignored.`),
      );
}

export function badTile(line: number, column: number, letter: string): Problem {
  const codePoint = `U+${letter.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
  const english = `Column ${column} holds ${codePoint}, which cannot stand on a tile.`;
  return problem("error", line, message("game-file.bad-tile", { column, codePoint }, english));
}

export function gridShort(line: number, rows: number, height: number): Problem {
  const english = `The grid ends after ${counted(rows, "row")}, but the height is ${height}.`;
  return problem("error", line, message("game-file.grid-short", { rows, height }, english));
}

/** Give the grid's `height` when the line looks like one more of its rows. */
export function badRound({ number, text }: Line, height: number | null): Problem {
  const advice = height ? ` If it is a row of the grid, the height is not ${height}.` : "";
  const english = `Expected answer,hint,column,row with whole numbers for the last two, but found ${quoted(text)}.${advice}`;
  return problem(
    "error",
    number,
    message("game-file.bad-round", { found: excerpt(text), height }, english),
  );
}

export function roundsMissing(line: number, declared: number, found: number): Problem {
  const english = `The header declares ${counted(declared, "round")}, but the file has ${found}.`;
  return problem("error", line, message("game-file.rounds-missing", { declared, found }, english));
}

export function linesIgnored(line: number, declared: number, lines: number): Problem {
  const english = `The header declares ${counted(declared, "round")}; ${counted(lines, "line")} from here ignored.`;
  return problem("warning", line, message("game-file.lines-ignored", { declared, lines }, english));
}

export function titleTooLong(limit: number): Problem {
  const english = `The title is past the limit of ${limit} characters.`;
  return problem("error", null, message("game-file.title-too-long", { limit }, english));
}

export function strayPhrase({ number, text }: Line): Problem {
  const english = `No answer matches the phrase ${quoted(text)}, so it is ignored.`;
  return problem(
    "warning",
    number,
    message("game-file.stray-phrase", { phrase: excerpt(text) }, english),
  );
}
