import type { DailyKind, GamePlaythrough, GamePuzzle, Kind } from "@wordtangle/core";
import type { ComponentType } from "preact";
import type { LessonWords } from "../../ui/language-file.ts";
import type { Lazy } from "../../ui/lazy.tsx";
import type { BoardPropsOf } from "./open-game.ts";

/** A tiny puzzle that teaches one thing. */
export interface Lesson {
  /** The end of its address. A game's first lesson is named for the game's kind. */
  readonly name: string;
  readonly title: string;
  /** A fresh go at it. `coach` says what to try next, and at the end what to remember. */
  start(): { playthrough: GamePlaythrough; coach(): string };
}

/** A game's lessons, made of the words of a language. */
export type LessonsOf = (words: LessonWords, language: string) => Lesson[];

/** All that the site knows of one game. It is in the first load, so heavy parts are lazy. */
export interface WebGame<Game extends Kind> {
  readonly name: string;
  readonly Art: ComponentType;
  readonly Board: Lazy<BoardPropsOf<Game>>;
  /** The heading above a puzzle. */
  title(puzzle: GamePuzzle<Game>): string;
  /** What tells a half-played game from others, with nothing given away. */
  reminder(playthrough: GamePlaythrough<Game>): string;
}

/** A game that has a daily, and with it lessons and a card on Home. */
export interface WebDaily<Game extends DailyKind> extends WebGame<Game> {
  readonly dailyName: string;
  /** Where another game of this kind is dealt. */
  readonly moreRoute: string;
  lessons(): Promise<{ lessonsOf: LessonsOf }>;
  /** What a daily's card says before it is played. */
  teaser(puzzle: GamePuzzle<Game>): { title: string; detail: string };
}
