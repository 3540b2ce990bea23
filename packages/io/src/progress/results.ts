import { type PlayResult, resultWith } from "@wordtangle/core";
import { replayAll, textsUnder, unsavedUnder } from "./copies.ts";
import type { Entry, GameSaver } from "./game-saver.ts";
import { compareSummary, type Row, resultsIn, writeSummary } from "./summary.ts";

const FINISHED = "finished/";
/** Past this many saves, one read of them all is quicker than a read for each. */
const MOST_SINGLE_READS = 200;

async function textsOf(saver: GameSaver, keys: ReadonlyMap<string, string>): Promise<Entry[]> {
  const folders = new Set([...keys.keys()].map((key) => key.replace(/[^/]*$/, "")));
  const texts = new Map<string, string>();
  for (const prefix of folders.size > MOST_SINGLE_READS ? [FINISHED] : folders) {
    for (const [key, text] of await textsUnder(saver, prefix)) texts.set(key, text);
  }
  return [...texts].filter(([key]) => keys.has(key));
}

async function rowsOf(
  saver: GameSaver,
  saves: Iterable<Entry>,
  stamps?: ReadonlyMap<string, string>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const { key, game, record, playthrough } of replayAll(saver, saves)) {
    const result = record.moves.length > 0 ? resultWith(game, record, playthrough) : null;
    rows.push([key, stamps?.get(key) ?? "", result]);
  }
  return rows;
}

/** The result of each finished save. Only those that the summary lacks are replayed. */
export async function readResults(saver: GameSaver): Promise<PlayResult[]> {
  const comparison = await compareSummary(saver.store);
  if (!comparison) return resultsIn(await rowsOf(saver, await textsUnder(saver, FINISHED)));
  // The stamps are older than the texts, so a change between the two is noticed next time.
  const { unknown, outdated } = comparison;
  const added = await rowsOf(saver, await textsOf(saver, unknown), unknown);
  const rows = comparison.rows.concat(added);
  if (outdated || added.length > 0) await writeSummary(saver.store, rows);
  return resultsIn(rows.concat(await rowsOf(saver, unsavedUnder(saver, FINISHED))));
}
