import { type Message, refuse, requireChoice } from "@wordtangle/core";
import { quoted } from "../text/printable.ts";
import type { Point } from "./page.ts";

/** What goes on worksheets, whichever back end draws them. */
export interface SheetOptions {
  /** The default is A4. */
  readonly paper?: "a4" | "letter";
  /** Whether answer keys follow the worksheets. The default is true. */
  readonly key?: boolean;
  /** How many numbered versions of each sheet to make, up to 100. The first is the puzzle given. */
  readonly versions?: number;
  /** Lists the answers in alphabetical order on each sheet. A Thread's thread is left out. */
  readonly wordBank?: boolean;
  /** Sets grids and answers in lower case. */
  readonly lowerCase?: boolean;
  /** For young readers: lower case, larger type, and forward paths in every further version. */
  readonly young?: boolean;
  /**
   * What stands in place of the grid: each answer's letters in a mixed order, lines for Look, Cover,
   * Write, Check, or a numbered test. Spell is always one of the last two.
   */
  readonly as?: "puzzle" | "scramble" | "look-cover" | "test";
  /** Leaves the clues off a test, whose words are then read out from its key. */
  readonly dictation?: boolean;
  /** The language of the headings and instructions, as a BCP 47 tag. The default is English. */
  readonly locale?: string;
  /** Where the web app is hosted. Each sheet then has a QR code that opens its game. */
  readonly baseUrl?: string;
  /** One address for every sheet's QR code, in place of each game's own. */
  readonly link?: string;
  /** Told of anything that the sheets had to do without, such as a code too long to scan. */
  readonly onWarning?: (warning: Message) => void;
  /** Called once for each sheet, as the work goes on. */
  readonly onProgress?: (done: number, total: number) => void;
}

export const PAPERS: Readonly<Record<"a4" | "letter", Point>> = {
  a4: [595.28, 841.89],
  letter: [612, 792],
};

/** The most versions of a sheet that can be asked for. */
export const MOST_VERSIONS = 100;
const MOST_VARIED_SHEETS = 2000;

/** Throws an `InputError` for options that cannot be followed for so many puzzles. */
export function requireOptions(options: SheetOptions, puzzles: number): void {
  const { paper = "a4", versions = 1, as = "puzzle" } = options;
  if (puzzles === 0) refuse("sheet.no-puzzles", {}, "There are no puzzles to print.");
  if (!Object.keys(PAPERS).includes(paper)) {
    const english = `The paper must be a4 or letter, not ${quoted(String(paper))}.`;
    refuse("sheet.bad-paper", { paper: String(paper) }, english);
  }
  requireChoice("as", as, ["puzzle", "scramble", "look-cover", "test"]);
  if (!Number.isInteger(versions) || versions < 1 || versions > MOST_VERSIONS) {
    const english = `The number of versions must be a whole number from 1 to ${MOST_VERSIONS}, not ${versions}.`;
    refuse("sheet.bad-versions", { versions, most: MOST_VERSIONS }, english);
  }
  const [sheets, limit] = [puzzles * versions, MOST_VARIED_SHEETS];
  if (versions > 1 && sheets > limit) {
    const english = `Those versions would make ${sheets} worksheets; the limit is ${limit}.`;
    refuse("sheet.too-many", { sheets, limit }, english);
  }
}
