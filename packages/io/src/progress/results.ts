import { type PlayResult, resultWith } from "@wordtangle/core";
import { type Copy, MOST_SINGLE_READS, replayAll, textsUnder, unsavedUnder } from "./copies.ts";
import type { GameSaver } from "./game-saver.ts";
import type { KeyedText } from "./save-store.ts";
import { compareSummary, type Row, resultsIn, rowFor, writeSummary } from "./summary.ts";

const FINISHED = "finished/";
/** A long rebuild is stored as it goes, so that closing the page does not waste it. */
const KEEP_EVERY_MILLISECONDS = 2_000;

const lastReading = new WeakMap<GameSaver, Promise<unknown>>();

async function textsOf(saver: GameSaver, keys: ReadonlyMap<string, string>): Promise<KeyedText[]> {
  const folders = new Set([...keys.keys()].map((key) => key.replace(/[^/]*$/, "")));
  const texts = new Map<string, string>();
  for (const prefix of folders.size > MOST_SINGLE_READS ? [FINISHED] : folders) {
    for (const [key, text] of await textsUnder(saver, prefix)) texts.set(key, text);
  }
  return [...texts].filter(([key]) => keys.has(key));
}

function rowOf({ key, game, record, playthrough }: Copy, stamp = ""): Row {
  return rowFor(key, stamp, record.moves.length > 0 ? resultWith(game, record, playthrough) : null);
}

async function resultsOf(saver: GameSaver, saves: Iterable<KeyedText>): Promise<PlayResult[]> {
  const rows: Row[] = [];
  for await (const copy of replayAll(saver, saves)) rows.push(rowOf(copy));
  return resultsIn(rows);
}

async function readNow(saver: GameSaver): Promise<PlayResult[]> {
  const comparison = await compareSummary(saver.store);
  if (!comparison) return resultsOf(saver, await textsUnder(saver, FINISHED));
  const { rows, unknown } = comparison;
  let { outdated } = comparison;
  let keepAt = performance.now() + KEEP_EVERY_MILLISECONDS;
  // The stamps are older than the texts, so a change between the two is noticed next time.
  for await (const copy of replayAll(saver, await textsOf(saver, unknown))) {
    rows.push(rowOf(copy, unknown.get(copy.key)));
    outdated = true;
    if (performance.now() < keepAt) continue;
    await writeSummary(saver.store, rows);
    keepAt = performance.now() + KEEP_EVERY_MILLISECONDS;
  }
  if (outdated) await writeSummary(saver.store, rows);
  return resultsIn(rows).concat(await resultsOf(saver, unsavedUnder(saver, FINISHED)));
}

/** The result of each finished save. Only those that the summary lacks are replayed. */
export function readResults(saver: GameSaver): Promise<PlayResult[]> {
  // One after another, so that a screen opened during a long rebuild does not begin a second.
  const read = (): Promise<PlayResult[]> => readNow(saver);
  const reading = lastReading.get(saver)?.then(read, read) ?? read();
  lastReading.set(saver, reading);
  return reading;
}
