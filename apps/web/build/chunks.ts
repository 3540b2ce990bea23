import { KINDS } from "@wordtangle/core";
import type { Plugin, Rolldown } from "vite";

const ENTRY = /web\/index\.html$/;

/** What two boards or more need. It holds no game's rules, and compresses best in the app's own file. */
const ANY_GAME = [
  /src\/games\/common\/(controls|languages|phrases|status|surface|use-play)\./,
  /src\/games\/grid\/(grid-keys|letter-grid)\./,
  /src\/ui\/(dialogs-closed|say|use-size)\./,
  /core\/src\/(letters\/language|play\/playthrough|play\/stars|grid\/typing)\.ts/,
  /io\/src\/text\/format-letters\.ts/,
];

const GAME_FILES = KINDS.map((kind) => ({
  name: `play-${kind}`,
  test: new RegExp(`/(${kind}-board\\.tsx|${kind}-writer\\.ts)$`),
}));

/**
 * The files of the first load. Each game's board, rules and save writer make one file, since many
 * small ones compress badly. The budget test fails if one game fetches another's file: add what
 * they share to `ANY_GAME`.
 */
export const FIRST_LOAD: Rolldown.CodeSplittingGroup[] = [
  { name: "app", test: (id) => [ENTRY, ...ANY_GAME].some((pattern) => pattern.test(id)) },
  ...GAME_FILES,
];

/** The same for embed.html, whose own file has every game's rules, since a code may hold any. */
export const EMBED_LOAD: Rolldown.CodeSplittingGroup[] = [
  { name: "app", test: (id) => [/web\/embed\.html$/, ...ANY_GAME].some((each) => each.test(id)) },
  ...GAME_FILES,
];

/** Leaves out core's stand-in for `Intl.Segmenter`, since the page polyfills that before it starts. */
export function withoutSegmenterFallback(): Plugin {
  const stub = "\0no-splitters";
  return {
    name: "without-segmenter-fallback",
    enforce: "pre",
    resolveId: (id, importer) =>
      id === "./splitters.ts" && importer?.endsWith("core/src/letters/letters.ts") ? stub : null,
    load: (id) => (id === stub ? "export const unicodeSplitters = null;" : null),
  };
}
