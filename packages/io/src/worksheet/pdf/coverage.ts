import { message } from "@wordtangle/core";
import { quoted } from "../../text/printable.ts";
import type { Assignment } from "../assignments.ts";
import { FontError } from "../font-error.ts";
import { paperGame } from "../games/games.ts";
import { cleaned } from "../layout/typesetter.ts";
import { inPuzzle, type SheetMessages } from "../messages.ts";
import type { Page } from "../page.ts";
import type { Shaper } from "./shaper.ts";

type Lack = SheetMessages["font.missing-character"];

const PLACES: Readonly<Record<Lack["place"], (number: number) => string>> = {
  title: () => "the title",
  answer: (number) => `answer ${number}`,
  clue: (number) => `clue ${number}`,
  link: (number) => `link ${number}`,
  row: (number) => `row ${number} of the grid`,
  headings: () => "the sheet's headings",
};

/** Throws a `FontError` that names the first of a sheet's characters that no font has. */
export function requireLetters(assignment: Assignment, shaper: Shaper, fontGiven: boolean): void {
  for (const [place, number, text] of textsOf(assignment)) {
    const character = shaper.firstMissing(cleaned(text));
    if (character === undefined) continue;
    throw missing({ character, fontGiven, place, number, puzzle: assignment.name });
  }
}

/** The same for the rest of what is on the pages, which comes from the locale. */
export function requireHeadings(pages: readonly Page[], shaper: Shaper, fontGiven: boolean): void {
  const texts = pages.flatMap(({ marks }) =>
    marks.map((mark) => ("text" in mark ? mark.text : "")),
  );
  const character = shaper.firstMissing(texts.join(""));
  if (character === undefined) return;
  const puzzle = { number: null, title: "" };
  throw missing({ character, fontGiven, place: "headings", number: 0, puzzle });
}

function missing(values: Lack): FontError {
  const { character, fontGiven, place, number, puzzle } = values;
  const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  const lack = fontGiven
    ? "Neither the given font nor the built-in one has"
    : "The built-in font does not have";
  const english = `${lack} ${quoted(character)} (U+${code}), which is in ${PLACES[place](number)}.`;
  const why = message("font.missing-character", values, english);
  return new FontError({ ...why, message: inPuzzle(puzzle, why).message }, "a font that has it");
}

function* textsOf(assignment: Assignment): Generator<[Lack["place"], number, string]> {
  const { puzzle, name, words, wordSheet } = assignment;
  yield ["title", 0, name.title];
  for (const [index, { letters, written, clue }] of words.entries()) {
    yield ["answer", index + 1, letters.join("") + (written ?? "")];
    yield ["clue", index + 1, clue];
  }
  if (wordSheet) return;
  for (const [index, { link = "" }] of words.entries()) yield ["link", index + 1, link];
  const grid = paperGame(puzzle).board!.grid(puzzle);
  for (const [index, row] of grid.entries()) yield ["row", index + 1, row.join(" ")];
}
