import { checkTangle, InputError, type TanglePuzzle } from "@wordtangle/core";
import { PDFDocument } from "pdf-lib";
import { printable, quoted } from "../text/printable.ts";
import { Booklet } from "./booklet.ts";
import { builtInFaces } from "./built-in-font.ts";
import { FontError } from "./font-error.ts";
import { givenFaces } from "./given-font.ts";
import { addKey } from "./key.ts";
import { addSheet } from "./sheet.ts";
import { cleaned, Typesetter } from "./typesetter.ts";

/** How worksheets are printed. */
export interface WorksheetOptions {
  /** The default is A4. */
  readonly paper?: "a4" | "letter";
  /** Whether answer keys follow the worksheets. The default is true. */
  readonly key?: boolean;
  /**
   * A TrueType or OpenType file; of a collection, the first font is used. The built-in font
   * supplies the characters that this one lacks.
   */
  readonly font?: Uint8Array;
}

const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;
const PRODUCT = "WordTangle";
/** A title that gives its own place in a series, which a second count would repeat or contradict. */
const NUMBERED = /\d of \d+\)?$/;

/**
 * Makes a black-and-white PDF: a worksheet for each puzzle, then an answer key for each. The same
 * input gives the same bytes.
 *
 * @throws InputError when a puzzle cannot be played. It is a `FontError` when the font cannot be
 * read, or no font has one of the characters.
 */
export async function makeWorksheets(
  puzzles: readonly TanglePuzzle[],
  { paper = "a4", key = true, font }: WorksheetOptions = {},
): Promise<Uint8Array> {
  if (puzzles.length === 0) throw new InputError("There are no puzzles to print.");
  if (!Object.hasOwn(PAPERS, paper)) {
    throw new InputError(`The paper must be a4 or letter, not ${quoted(String(paper))}.`);
  }
  // fontkit needs this global to shape Indic scripts and Tifinagh, and does not bring it along.
  await import("regenerator-runtime");
  // Left to itself, pdf-lib stamps the time on the file.
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const given = font ? givenFaces(pdf, font) : null;
  const { regular, bold } = await builtInFaces(pdf);
  const type = new Typesetter({
    regular: given ? [given.regular, regular] : [regular],
    bold: given ? [given.bold, bold, regular] : [bold, regular],
  });

  const titles = puzzles.map((puzzle) => cleaned(puzzle.title ?? ""));
  const parts = puzzles.map((puzzle, index) => {
    const number = puzzles.length > 1 ? `Puzzle ${index + 1}` : "";
    const name = [number, titles[index] && quoted(titles[index])].filter(Boolean).join(", ");
    const place = name && `${name}: `;
    const fault = faultIn(puzzle);
    if (fault) throw new InputError(place + fault);
    const missing = missingFrom(puzzle, type, given !== null);
    if (missing) throw new FontError(place + missing, "a font that has it");
    const series = number && !NUMBERED.test(titles[index]!) ? `${number} of ${puzzles.length}` : "";
    return { puzzle, title: titles[index] || PRODUCT, series };
  });

  const open = (): Booklet => new Booklet(pdf, type, PAPERS[paper]);
  for (const part of parts) addSheet(open(), part);
  if (key) for (const part of parts) addKey(open(), part);
  given?.embed();

  const more = parts.length > 1 ? ` and ${parts.length - 1} more` : "";
  pdf.setTitle(parts[0]!.title + more, { showInWindowTitleBar: true });
  pdf.setCreator(PRODUCT);
  return pdf.save();
}

function faultIn(puzzle: TanglePuzzle): string | null {
  const fault = checkTangle(puzzle).find(({ severity }) => severity === "error");
  return fault ? printable(fault.message) : null;
}

/** A sentence about the first character that cannot be printed. */
function missingFrom(puzzle: TanglePuzzle, type: Typesetter, fontGiven: boolean): string | null {
  for (const [place, text] of textsOf(puzzle)) {
    const character = type.firstMissing(cleaned(text));
    if (character === undefined) continue;
    const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
    const lack = fontGiven
      ? "Neither the given font nor the built-in one has"
      : "The built-in font does not have";
    return `${lack} ${quoted(character)} (U+${code}), which is in ${place}.`;
  }
  return null;
}

function* textsOf({ title = "", grid, rounds }: TanglePuzzle): Generator<[string, string]> {
  yield ["the title", title];
  for (const [index, { answer, hint }] of rounds.entries()) {
    yield [`answer ${index + 1}`, answer];
    yield [`clue ${index + 1}`, hint];
  }
  for (const [index, row] of grid.entries()) yield [`row ${index + 1} of the grid`, row.join(" ")];
}
