import { type GamePuzzle, gameOf, message } from "@wordtangle/core";
import { type QrMatrix, qrMatrix, tooLongToScan } from "../qr/qr.ts";
import { shareLink } from "../share/share-code.ts";
import { type Assignment, assign, versionsOf } from "./assignments.ts";
import { Booklet } from "./layout/booklet.ts";
import { addHeading, titleBlocks } from "./layout/heading.ts";
import { Typesetter } from "./layout/typesetter.ts";
import { type Locale, localeFor } from "./locales/locales.ts";
import { inPuzzle, type Warn } from "./messages.ts";
import { PAPERS, type SheetOptions } from "./options.ts";
import type { Measure, Page } from "./page.ts";
import { estimateWidth } from "./svg.ts";

/** Worksheets and their keys, ready for a back end to draw. */
export interface Worksheets {
  readonly title: string;
  /** The language of the headings. */
  readonly locale: string;
  /** Version by version, so that each pupil's sheets lie together; then the keys in that order. */
  readonly pages: readonly Page[];
}

/** A title that ends like "2 of 5" or "2/5", and so needs no "Puzzle 2 of 5" above it. */
const NUMBERED = /\d(?: [\p{Ll}\p{Lo}]{1,3} |\/)\d+\)?$/u;

/**
 * Lays out a worksheet for each puzzle of any game, then a key for each. Jumbles that follow one
 * another share a sheet. Give the `measure` of the fonts that will draw them, or widths are guessed.
 *
 * @throws InputError when a puzzle cannot be played or an option cannot be followed.
 */
export async function layOutWorksheets(
  puzzles: readonly GamePuzzle[],
  options: SheetOptions & { readonly measure?: Measure } = {},
): Promise<Worksheets> {
  return layOut(assign(puzzles, options), options, options.measure ?? estimateWidth);
}

export async function layOut(
  assignments: readonly Assignment[],
  options: SheetOptions,
  measure: Measure,
): Promise<Worksheets> {
  const { paper = "a4", key = true, versions = 1, wordBank = false, young = false } = options;
  const lowerCase = young || Boolean(options.lowerCase);
  const warn: Warn = (warning) => options.onWarning?.(warning);
  const locale = localeFor(options.locale ?? "en", warn);
  const type = new Typesetter(measure);
  const total = assignments.length;
  const parts = assignments.map((assignment, index) => {
    const title = titleOf(assignment, locale);
    const isCounted = total > 1 && !NUMBERED.test(title);
    return {
      title,
      series: isCounted ? locale.say("puzzleOf", { number: index + 1, total }) : "",
      nextVersion: versionsOf(assignment, warn, young ? "forward" : "any"),
      codeFor: codeMaker(options, (warning) => warn(inPuzzle(assignment.name, warning))),
    };
  });

  const sheets: Page[][] = [];
  const keys: Page[][] = [];
  for (let number = 1; number <= versions; number++) {
    const version = versions > 1 ? locale.say("version", { number }) : "";
    for (const { title, series, nextVersion, codeFor } of parts) {
      const { puzzle, exercise } = nextVersion();
      const setting = { type, locale, lowerCase, young, language: puzzle.language };
      const labels = { title, series, version, kind: locale.say("worksheet") };
      const sheet = new Booklet(setting, PAPERS[paper]);
      addHeading(sheet, labels, exercise.instruction, codeFor(puzzle));
      exercise.addTask(sheet, wordBank);
      sheets.push(sheet.close(labels));
      if (key && exercise.key) {
        const keyLabels = { ...labels, kind: locale.say("answerKey") };
        const answers = new Booklet(setting, PAPERS[paper]);
        for (const block of titleBlocks(answers.frame, keyLabels)) answers.add(block);
        for (const blocks of exercise.key(answers.frame, answers.room)) answers.add(...blocks);
        keys.push(answers.close(keyLabels));
      }
      if (!options.onProgress) continue;
      options.onProgress(sheets.length, total * versions);
      // Yield, so that a page can draw the progress.
      await new Promise((resume) => setTimeout(resume));
    }
  }
  const { title } = parts[0]!;
  return {
    title: total > 1 ? locale.sayCounted("andMore", { title, count: total - 1 }) : title,
    locale: locale.language,
    pages: [...sheets, ...keys].flat(),
  };
}

export function titleOf({ puzzle, name, wordSheet }: Assignment, locale: Locale): string {
  return name.title || (wordSheet ? locale.say(wordSheet.title) : gameOf(puzzle.kind).name);
}

/** Makes the QR code for each version of one sheet, and warns once if any is too long to scan. */
function codeMaker(
  { baseUrl, link }: SheetOptions,
  warn: Warn,
): (puzzle: GamePuzzle) => QrMatrix | null {
  let warned = false;
  return (puzzle) => {
    const address = link ?? (baseUrl === undefined ? null : shareLink(puzzle, baseUrl));
    if (address === null) return null;
    if (!tooLongToScan(address)) return qrMatrix(address);
    const characters = address.length;
    const english = `The link has ${characters} characters, too many to scan, so the sheet has no QR code. Use fewer words or shorter clues.`;
    if (!warned) warn(message("sheet.link-too-long", { characters }, english));
    warned = true;
    return null;
  };
}
