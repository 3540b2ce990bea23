import type { Assisted, Direction } from "@wordtangle/core";
import type { Room } from "../output/grid.ts";
import { paint } from "../output/paint.ts";
import { clipped, flowed, padded, widthOf } from "../output/text.ts";
import type { Key } from "./keyboard.ts";

/** One game's screen: it turns keys into moves, and draws the view. */
export interface Scene {
  /** Returns true when the player is done with this screen. */
  press(key: Key): boolean;
  draw(room: Room): string[];
  /** Whether something is in motion, so that it should be drawn again soon. */
  isMoving?(): boolean;
}

/** What is shown around a game. */
export interface Framing {
  /** What to call it above the board. */
  readonly heading: string;
  /** Another game is queued after this one. */
  readonly more: boolean;
  /** The date whose daily it is, even when it is played for practice. */
  readonly date?: string;
  /** Takes up the lantern, or puts it down. A set has none, since it decides for its pupils. */
  readonly switchLantern?: () => void;
  /** A set's word bank. */
  readonly bank?: readonly string[];
}

export function titleBar(heading: string, status: string, { columns }: Room): string {
  const width = Math.max(0, Math.min(columns, 78) - widthOf(status) - 2);
  return `${paint.bold(padded(clipped(heading, width), width))}  ${status}`;
}

/** The keys on offer, as pairs of a key and what it does. */
export function keyBar(keys: readonly (readonly [string, string])[], { columns }: Room): string[] {
  return flowed(
    keys.map(([key, effect]) => `${paint.bold(key)} ${paint.dim(effect)}`),
    columns,
    "  ",
  );
}

/** A game's keys, without the one for hints where a set has none. */
export function allowedKeys<Key extends readonly [string, string]>(
  keys: readonly Key[],
  { hintsOff }: Assisted,
): Key[] {
  return keys.filter(([, effect]) => !(hintsOff && effect === "hint"));
}

/** The keys that end a finished game's screen. */
export function closingKeys(more: boolean): [string, string][] {
  return more
    ? [
        ["Enter", "next game"],
        ["Esc", "quit"],
      ]
    : [["Enter", "finish"]];
}

export const ARROW_KEYS: Readonly<Record<string, Direction>> = {
  up: "north",
  down: "south",
  right: "east",
  left: "west",
};
