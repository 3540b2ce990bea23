import type { DailyKind, GamePlaythrough, GamePuzzle, GameView, Kind } from "@wordtangle/core";
import type { Framing, Scene } from "../screen/scene.ts";
import type { Dialect } from "./dialect.ts";

/** All that the command knows of one game. Its screen and its dialect load when they are used. */
export interface TerminalGame<K extends Kind> {
  readonly name: string;
  /** What follows the name in a heading. */
  subtitle(puzzle: GamePuzzle<K>): string | undefined;
  /** What tells a begun game from the others: its clue or its letters, and how far on it is. */
  reminder(view: GameView<K>): string;
  /** A finished game's answers, a line each. */
  answerLines(view: GameView<K>): string[];
  scene(playthrough: GamePlaythrough<K>, framing: Framing): Promise<Scene>;
  /** With `spoken`, the lines are worded for a screen reader. */
  dialect(playthrough: GamePlaythrough<K>, spoken: boolean, framing?: Framing): Promise<Dialect>;
}

/** A game that has a daily, and so a place in the menu and in `stats`. */
export interface DailyGame<K extends DailyKind> extends TerminalGame<K> {
  /** What the player does, in a few words for the menu. */
  readonly pitch: string;
  /** What the chart in `stats` counts. */
  readonly chartCaption: string;
  /** What each bar is called, in a game that has ranks. */
  rank?(over: number): string;
}

/** What `check` or `solve` has to say of a puzzle: its fields for JSON, and its lines. */
interface FileReport {
  readonly fields: object;
  readonly lines: readonly string[];
}

/** What the commands that read game files know of a game that has them. */
export interface FileGame<K extends Kind> {
  wordCount(puzzle: GamePuzzle<K>): number;
  /** "7 rounds". */
  size(puzzle: GamePuzzle<K>): string;
  check(puzzle: GamePuzzle<K>): FileReport;
  solve(puzzle: GamePuzzle<K>, spoken: boolean): FileReport;
}
