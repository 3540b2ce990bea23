import type { GamePlaythrough, GamePuzzle, Kind } from "@wordtangle/core";
import type { WebGame } from "./common/web-game.ts";
import { jumble } from "./jumble/entry.tsx";
import { tangle } from "./tangle/entry.tsx";
import { thread } from "./thread/entry.tsx";

/** Every game, in the order in which the site offers them. */
export const GAMES: { readonly [Game in Kind]: WebGame<Game> } = { thread, tangle, jumble };

/** Whether text, from an address for instance, names a game. */
export function isKind(text: string): text is Kind {
  return Object.keys(GAMES).includes(text);
}

/** The games' kinds, in the table's order. */
export const KINDS: readonly Kind[] = Object.keys(GAMES).filter(isKind);

/** The heading above any puzzle. */
export function headingOf<Game extends Kind>(puzzle: GamePuzzle<Game> & { kind: Game }): string {
  return entryOf<Game>(puzzle).title(puzzle);
}

/** What the card of any daily says before it is played. */
export function teaserOf<Game extends Kind>(
  puzzle: GamePuzzle<Game> & { kind: Game },
): { title: string; detail: string } {
  return entryOf<Game>(puzzle).teaser(puzzle);
}

/** The clue or the letters that tell any half-played game from others. */
export function reminderOf<Game extends Kind>(
  playthrough: GamePlaythrough<Game> & { kind: Game },
): string {
  return entryOf<Game>(playthrough).reminder(playthrough);
}

/** The entry for a puzzle, a playthrough or a view. */
export function entryOf<Game extends Kind>({ kind }: { kind: Game }): WebGame<Game> {
  return GAMES[kind];
}
