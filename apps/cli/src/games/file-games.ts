import type { FileKind } from "@wordtangle/io";
import { tangleFile } from "./tangle/file.ts";
import type { FileGame } from "./terminal-game.ts";
import { threadFile } from "./thread/file.ts";

// Apart from the table of games, so that starting a game loads none of this.
const FILE_GAMES: { readonly [K in FileKind]: FileGame<K> } = {
  tangle: tangleFile,
  thread: threadFile,
};

export function fileGame<K extends FileKind>(kind: K): FileGame<K> {
  return FILE_GAMES[kind];
}
