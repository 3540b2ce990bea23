// Writing a save is apart from reading one, so that a first visit loads no validator.
import { type Kind, type PlayRecord, refuse } from "@wordtangle/core";
import type { GameWriter } from "../formats/game-format.ts";

export const SAVE_FORMAT = "wordtangle-save";
/** Room for the largest puzzle and a few hundred thousand moves. */
const MOST_MEGABYTES = 4;

/** The oldest version that holds all of a record, which is the one that it is written in. */
export function versionOf<K extends Kind>(record: PlayRecord<K>, format: GameWriter<K>): number {
  if (record.lantern) return Math.max(3, format.version(record.puzzle));
  // Version 1 has no move that skips a word.
  return Math.max(
    format.version(record.puzzle),
    record.moves.some((move) => "skip" in move) ? 2 : 1,
  );
}

/** A record as one line of JSON. */
export function saveText<K extends Kind>(record: PlayRecord<K>, format: GameWriter<K>): string {
  const { id, daily, startedOn, startedAt, updatedAt, lantern } = record;
  const version = versionOf(record, format);
  return JSON.stringify({
    format: SAVE_FORMAT,
    version,
    id,
    daily,
    startedOn,
    startedAt,
    updatedAt,
    lantern,
    puzzle: format.storePuzzle(record.puzzle),
    moves: record.moves.map((move) => format.storeMove(move)),
  });
}

/** Throws an `InputError` for a save that is too long to be read. */
export function requireSaveSize(text: string): void {
  const megabytes = MOST_MEGABYTES;
  if (text.length <= megabytes * 2 ** 20) return;
  refuse("save.too-large", { megabytes }, `It is past the limit of ${megabytes} MB for a save.`);
}
