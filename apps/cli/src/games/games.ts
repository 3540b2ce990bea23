import type { Kind, PlayRecord } from "@wordtangle/core";
import { jumble } from "./jumble/entry.ts";
import { tangle } from "./tangle/entry.ts";
import type { TerminalGame } from "./terminal-game.ts";
import { thread } from "./thread/entry.ts";

const GAMES: { readonly [K in Kind]: TerminalGame<K> } = { thread, tangle, jumble };

/** Every game, in the order that the menu and the statistics list them. */
export const LISTED_KINDS = Object.keys(GAMES) as readonly Kind[];

export function terminalGame<K extends Kind>(kind: K): TerminalGame<K> {
  return GAMES[kind];
}

/** What a game is called above its board. `note` is its level, or its place in a queue. */
export function headingOf({ puzzle, daily }: PlayRecord, note?: string): string {
  const game = terminalGame(puzzle.kind);
  return [game.name, game.subtitle(puzzle), daily, note].filter(Boolean).join(" · ");
}
