import {
  type GameDefinition,
  type GamePlaythrough,
  InputError,
  type PlayRecord,
} from "@wordtangle/core";
import { loadFormat } from "../formats/format.ts";
import type { GameSaver } from "./game-saver.ts";
import { pause } from "./pause.ts";
import { openSave, readSave } from "./save-codec.ts";
import type { KeyedText } from "./save-store.ts";
import { skippedSave } from "./skipped-save.ts";

/** Past this many saves, one read of them all is quicker than a read for each. */
export const MOST_SINGLE_READS = 200;
/** Work goes on for this long between pauses, so that a page never misses more than a frame. */
const SLICE_MILLISECONDS = 15;

/** A save that was read and replayed. */
export interface Replayed {
  readonly record: PlayRecord;
  readonly playthrough: GamePlaythrough;
  readonly game: GameDefinition;
  /** The version that its text claims. */
  readonly version: number;
}

/** One of the saves of a game. A game has several after a kill, or when two sittings differ. */
export interface Copy extends Replayed {
  readonly key: string;
}

/** Reads a save's text and replays it, loading the rules of its game alone. Throws an `InputError`. */
export async function replaySave(text: string): Promise<Replayed> {
  const opened = openSave(text);
  const format = await loadFormat(opened.kind);
  const record = readSave(opened, format);
  const { game } = format;
  const playthrough = game.restore(record.puzzle, record.moves, record.lantern);
  return { record, game, playthrough, version: opened.version };
}

export function isFinished({ playthrough }: Replayed): boolean {
  return playthrough.getStatus() !== "playing";
}

/** How much of its puzzle a game has solved. */
export function solvedIn({ game, playthrough }: Replayed): number {
  return game.progress(playthrough.getView());
}

/** Puts first the copy that counts: the first to finish, or else the one with most solved. */
export function byPrecedence(a: Replayed, b: Replayed): number {
  if (isFinished(a) !== isFinished(b)) return isFinished(a) ? -1 : 1;
  if (isFinished(a)) return a.record.updatedAt - b.record.updatedAt;
  return (
    solvedIn(b) - solvedIn(a) ||
    b.record.moves.length - a.record.moves.length ||
    b.record.updatedAt - a.record.updatedAt
  );
}

/** Whether a stored copy should take the place of the game in play: it has ended first, or is longer. */
export function hasOvertaken(stored: GamePlaythrough, inPlay: GamePlaythrough): boolean {
  const endedFirst = stored.getStatus() !== "playing" && inPlay.getStatus() === "playing";
  return endedFirst || stored.getMoves().length > inPlay.getMoves().length;
}

/** The texts under a prefix that the store refused. */
export function unsavedUnder(saver: GameSaver, prefix: string): KeyedText[] {
  return [...saver.unsaved].filter(([key]) => key.startsWith(prefix));
}

/** The texts under a prefix. A store that fails is reported, and taken to hold none. */
export async function textsUnder(saver: GameSaver, prefix: string): Promise<Map<string, string>> {
  const stored = await saver.store.entries(prefix).catch((error: unknown) => {
    saver.storeFailed(error);
    return [];
  });
  return new Map([...stored, ...unsavedUnder(saver, prefix)]);
}

/** Replays saves one at a time, with pauses. Bad ones are reported and left alone. */
export async function* replayAll(
  saver: GameSaver,
  saves: Iterable<KeyedText>,
): AsyncGenerator<Copy> {
  let pauseAt = performance.now() + SLICE_MILLISECONDS;
  for (const [key, text] of saves) {
    if (performance.now() > pauseAt) {
      await pause();
      pauseAt = performance.now() + SLICE_MILLISECONDS;
    }
    const replayed = await replaySave(text).catch((error: unknown) => {
      // Rules that will not load say nothing of the save, which must not be taken for missing.
      if (!(error instanceof InputError)) throw error;
      saver.warnOnce(key, skippedSave(key, error));
    });
    if (replayed) yield { key, ...replayed };
  }
}

/** The saves under each prefix. */
export async function copiesUnder(saver: GameSaver, ...prefixes: string[]): Promise<Copy[]> {
  const copies: Copy[] = [];
  for (const prefix of prefixes) {
    for await (const copy of replayAll(saver, await textsUnder(saver, prefix))) copies.push(copy);
  }
  return copies;
}

/** Every copy of one game. */
export function copiesOf(saver: GameSaver, id: string): Promise<Copy[]> {
  // In this order, a game that another tab finishes meanwhile is seen at least once.
  return copiesUnder(saver, `playing/${id}/`, `finished/${id}/`);
}
