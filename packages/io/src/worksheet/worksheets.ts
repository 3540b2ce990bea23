import type { GamePuzzle } from "@wordtangle/core";
import { isPicture } from "@wordtangle/core/internal";
import { PDFDocument } from "../generated/pdf-libraries.js";
import { assign } from "./assignments.ts";
import { layOut } from "./lay-out.ts";
import type { SheetOptions } from "./options.ts";
import { builtInFaces, pictureFace } from "./pdf/built-in-font.ts";
import { requireHeadings, requireLetters } from "./pdf/coverage.ts";
import { addPage } from "./pdf/draw.ts";
import { givenFaces } from "./pdf/given-font.ts";
import { Shaper } from "./pdf/shaper.ts";

/** How worksheets are printed to a PDF. */
export interface WorksheetOptions extends SheetOptions {
  /**
   * A TrueType or OpenType file; of a collection, the first font is used. The built-in font
   * supplies the characters that this one lacks.
   */
  readonly font?: Uint8Array;
}

/**
 * Makes a black-and-white PDF: a worksheet for each puzzle of any game, then an answer key for
 * each. The same input gives the same bytes.
 *
 * @throws InputError when a puzzle cannot be played. It is a `FontError` when the font cannot be
 * read or cannot shape the text, or no font has one of the characters.
 */
export async function makeWorksheets(
  puzzles: readonly GamePuzzle[],
  options: WorksheetOptions = {},
): Promise<Uint8Array> {
  const assignments = assign(puzzles, options);
  // Left to itself, pdf-lib stamps the time on the file.
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const given = options.font ? await givenFaces(pdf, options.font) : null;
  const { regular, bold } = await builtInFaces(pdf);
  const hasPictures = assignments.some(({ words }) => words.some(({ clue }) => isPicture(clue)));
  const shaper = new Shaper({
    pictures: hasPictures ? await pictureFace(pdf) : null,
    regular: given ? [given.regular, regular] : [regular],
    bold: given ? [given.bold, bold, regular] : [bold, regular],
  });
  for (const assignment of assignments) requireLetters(assignment, shaper, given !== null);

  const progress = inTwoHalves(options.onProgress);
  const { title, locale, pages } = await layOut(
    assignments,
    { ...options, onProgress: progress?.laidOut },
    (text, isBold, direction) => shaper.shape(text, isBold, direction).width,
  );
  requireHeadings(pages, shaper, given !== null);
  for (const [at, page] of pages.entries()) {
    addPage(pdf, page, shaper);
    progress?.drawn((at + 1) / pages.length);
  }
  given?.embed();

  pdf.setTitle(title, { showInWindowTitleBar: true });
  pdf.setLanguage(locale);
  pdf.setCreator("WordTangle");
  return pdf.save();
}

/** Drawing takes about as long as laying out, so each moves the count of sheets half of the way. */
function inTwoHalves(onProgress: SheetOptions["onProgress"]) {
  if (!onProgress) return undefined;
  let [told, sheets] = [0, 0];
  const reach = (done: number): void => {
    while (told + 1 <= done) onProgress(++told, sheets);
  };
  return {
    laidOut(done: number, total: number): void {
      sheets = total;
      reach(done / 2);
    },
    drawn: (share: number): void => reach((sheets * (1 + share)) / 2),
  };
}
