import { DAILY_KINDS } from "@wordtangle/core";
import type { Rolldown } from "vite";

/** What two boards or more need, with whatever these import. It holds no game's rules. */
const ANY_GAME = [
  /src\/games\/common\/(after-paint|clue-text|controls|languages|phrases|status|surface|use-play)\./,
  /src\/games\/grid\/(grid-keys|letter-grid)\./,
  /src\/ui\/(dialogs-closed|say|use-size)\./,
  /core\/src\/(letters\/(blanks|language|pictures)|play\/playthrough|grid\/typing)\.ts/,
  /io\/src\/text\/format-letters\.ts/,
];

/**
 * Makes one file of the app, and one of each game's board, rules and save writer. Left to itself,
 * Vite makes a first load of 28 files and 6 kB more. The budget test fails if one game fetches
 * another's file: add what they share to `ANY_GAME`.
 */
export const FIRST_LOAD: Rolldown.CodeSplittingGroup[] = [
  { name: "app", test: (id) => id.endsWith(".html") || ANY_GAME.some((each) => each.test(id)) },
  ...DAILY_KINDS.map((kind) => ({
    name: `play-${kind}`,
    test: new RegExp(`/${kind}-(board\\.tsx|writer\\.ts)$`),
  })),
];

/** Files that a daily never needs, or needs only once there has been time to fetch them. */
const UNHURRIED =
  /\/(lessons|offline|onward|score-to-beat|share-dialog|spell-board|summary|tangle-ending)-/;

/**
 * The scripts to fetch along with a lazy file. Its importer must name each one, which costs the
 * first load 16 bytes, so an unhurried file is left to fetch its own imports.
 */
export function preloadsOf(file: string, scripts: string[]): string[] {
  return UNHURRIED.test(file) ? [] : scripts;
}
