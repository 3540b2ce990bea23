import type { AnyPlaythrough, AnyPuzzle, GameKind } from "@wordtangle/core";
import type { ComponentType } from "preact";
import type { GameProps } from "./open-game.ts";

type ByKind<Union extends { readonly kind: GameKind }> = { [One in Union as One["kind"]]: One };

/** Each game's puzzle, by its kind. */
export type Puzzles = ByKind<AnyPuzzle>;

/** Each game's playthrough, by its kind. */
export type Playthroughs = ByKind<AnyPlaythrough>;

/** All that the site knows of one game. It is in the first load, so heavy parts are lazy. */
export interface WebGame<Kind extends GameKind> {
  readonly name: string;
  readonly dailyName: string;
  /** Where another game of this kind is dealt. */
  readonly moreRoute: string;
  readonly Art: ComponentType;
  readonly Board: ComponentType<GameProps & { readonly playthrough: Playthroughs[Kind] }>;
  /** The heading above a puzzle. */
  title(puzzle: Puzzles[Kind]): string;
  /** What a daily's card says before it is played. */
  teaser(puzzle: Puzzles[Kind]): { title: string; detail: string };
  /** What tells a half-played game from others, with nothing given away. */
  glimpse(playthrough: Playthroughs[Kind]): string;
}
