import type { DailyKind, GamePlaythrough, GamePuzzle, Kind } from "@wordtangle/core";
import type { WebDaily, WebGame } from "./common/web-game.ts";
import { jumble } from "./jumble/entry.tsx";
import { spell } from "./spell/entry.tsx";
import { tangle } from "./tangle/entry.tsx";
import { thread } from "./thread/entry.tsx";

/** The games that have dailies, in the order in which the site offers them. */
export const DAILIES: { readonly [Game in DailyKind]: WebDaily<Game> } = { thread, tangle, jumble };

/** Every game. */
export const GAMES: { readonly [Game in Kind]: WebGame<Game> } = { ...DAILIES, spell };

/** Whether text, from an address for instance, names a game that has dailies. */
export function hasDaily(text: string): text is DailyKind {
  return Object.keys(DAILIES).includes(text);
}

/** The heading above any puzzle. */
export function headingOf<Game extends Kind>(puzzle: GamePuzzle<Game> & { kind: Game }): string {
  return entryOf<Game>(puzzle).title(puzzle);
}

/** What the card of any daily says before it is played. */
export function teaserOf<Game extends DailyKind>(
  puzzle: GamePuzzle<Game> & { kind: Game },
): { title: string; detail: string } {
  const kind: Game = puzzle.kind;
  return DAILIES[kind].teaser(puzzle);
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
