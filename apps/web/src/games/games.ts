import type { GameKind } from "@wordtangle/core";
import type { Playthroughs, Puzzles, WebGame } from "./common/web-game.ts";
import { jumble } from "./jumble/entry.tsx";
import { tangle } from "./tangle/entry.tsx";

/** Every game, in the order in which the site offers them. */
export const GAMES: { readonly [Kind in GameKind]: WebGame<Kind> } = { tangle, jumble };

/** Whether text, from an address for instance, names a game. */
export function isKind(text: string): text is GameKind {
  return Object.keys(GAMES).includes(text);
}

/** The games' kinds, in the table's order. */
export const KINDS: readonly GameKind[] = Object.keys(GAMES).filter(isKind);

/** The heading above any puzzle. */
export function titleOf<Kind extends GameKind>(puzzle: Puzzles[Kind] & { kind: Kind }): string {
  return entryOf<Kind>(puzzle).title(puzzle);
}

/** What the card of any daily says before it is played. */
export function teaserOf<Kind extends GameKind>(
  puzzle: Puzzles[Kind] & { kind: Kind },
): { title: string; detail: string } {
  return entryOf<Kind>(puzzle).teaser(puzzle);
}

/** The clue or the letters that tell any half-played game from others. */
export function glimpseOf<Kind extends GameKind>(
  playthrough: Playthroughs[Kind] & { kind: Kind },
): string {
  return entryOf<Kind>(playthrough).glimpse(playthrough);
}

/** The entry for a puzzle, a playthrough or a view. */
export function entryOf<Kind extends GameKind>({ kind }: { kind: Kind }): WebGame<Kind> {
  return GAMES[kind];
}
