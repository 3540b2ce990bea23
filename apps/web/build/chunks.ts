import { KINDS } from "@wordtangle/core";
import type { Rolldown } from "vite";

/** What every board needs. Home does not, so it is a file apart from the app's. */
const ANY_GAME = (id: string): boolean => /src\/games\/common\/(controls|open-game)\./.test(id);

/**
 * The files of the first load. Each game's board, rules and save writer make one file, since many
 * small ones compress badly; what two games share goes in the file for any game.
 */
export const FIRST_LOAD: Rolldown.CodeSplittingGroup[] = [
  { name: "app", tags: ["$initial"] },
  { name: "game", test: ANY_GAME },
  ...KINDS.map((kind) => ({
    name: kind,
    test: new RegExp(`/(${kind}-game\\.tsx|${kind}-writer\\.js)$`),
  })),
];
