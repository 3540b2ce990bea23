import { KINDS } from "@wordtangle/core";
import type { Rolldown } from "vite";

const ENTRY = /web\/index\.html$/;

/** What every board needs. It holds no game's rules, and compresses best in the app's own file. */
const ANY_GAME = [
  /src\/games\/common\/(controls|languages|phrases|surface|use-play)\./,
  /src\/ui\/(say|use-size)\./,
  /core\/dist\/(language|play\/playthrough|play\/stars)\.js/,
];

/** What the games that are traced on a grid share. Only endings draw a `path-grid`. */
const GRID_GAMES =
  /src\/games\/grid\/(?!path-grid)|core\/dist\/tangle\/grid\.js|io\/dist\/text\/tiles\.js/;

/**
 * The files of the first load. Each game's board, rules and save writer make one file, since many
 * small ones compress badly. The budget test fails if one game fetches another's file: add what
 * they share to `ANY_GAME` or `GRID_GAMES`.
 */
export const FIRST_LOAD: Rolldown.CodeSplittingGroup[] = [
  { name: "app", test: (id) => [ENTRY, ...ANY_GAME].some((pattern) => pattern.test(id)) },
  { name: "grid", test: GRID_GAMES },
  ...KINDS.map((kind) => ({
    name: `play-${kind}`,
    test: new RegExp(`/(${kind}-board\\.tsx|${kind}-writer\\.js)$`),
  })),
];
