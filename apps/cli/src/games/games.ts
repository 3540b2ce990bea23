import type { DailyKind, Kind, PlayRecord } from "@wordtangle/core";
import { jumble } from "./jumble/entry.ts";
import { spell } from "./spell/entry.ts";
import { tangle } from "./tangle/entry.ts";
import type { DailyGame, TerminalGame } from "./terminal-game.ts";
import { thread } from "./thread/entry.ts";

export const DAILIES: { readonly [K in DailyKind]: DailyGame<K> } = { thread, tangle, jumble };

const GAMES: { readonly [K in Kind]: TerminalGame<K> } = { ...DAILIES, spell };

export function terminalGame<K extends Kind>(kind: K): TerminalGame<K> {
  return GAMES[kind];
}

/** What a game is called above its board. `note` is its level, or its place in a queue. */
export function headingOf({ puzzle, daily }: PlayRecord, note?: string): string {
  const game = terminalGame(puzzle.kind);
  return [game.name, game.subtitle(puzzle), daily, note].filter(Boolean).join(" · ");
}
