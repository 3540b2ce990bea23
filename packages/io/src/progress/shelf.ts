import { type AnyPlaythrough, type GameRecord, restore } from "@wordtangle/core";
import { causeOf, type Entry, type GameSaver } from "./game-saver.ts";
import { parseSave } from "./save-format.ts";

/** A save that was read and replayed. */
export interface Replayed {
  readonly record: GameRecord;
  readonly playthrough: AnyPlaythrough;
}

/** One of the saves of a game. A game has several after a kill, or when two sittings differ. */
export interface Copy extends Replayed {
  readonly key: string;
}

/** Reads a save's text and replays it. Throws an `InputError`. */
export async function replaySave(text: string): Promise<Replayed> {
  const record = parseSave(text);
  return { record, playthrough: restore(record) };
}

export function isFinished({ playthrough }: Replayed): boolean {
  return playthrough.getStatus() !== "playing";
}

/** How much of its puzzle a game has solved. */
export function solvedIn({ playthrough }: Replayed): number {
  const view = playthrough.getView();
  return view.kind === "tangle" ? view.results.filter(({ solved }) => solved).length : 0;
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

/** The texts under a prefix that the store refused. */
export function unsavedUnder(saver: GameSaver, prefix: string): Entry[] {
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

/** Replays saves one at a time. Bad ones are reported and left alone. */
export async function* replayAll(saver: GameSaver, saves: Iterable<Entry>): AsyncGenerator<Copy> {
  for (const [key, text] of saves) {
    const replayed = await replaySave(text).catch((error: unknown) =>
      saver.warnOnce(key, `The save ${key} was kept but skipped. ${causeOf(error)}`),
    );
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
