// The results of finished games, kept so that stats need not replay them. A row is believed only
// while the store lists its save with the same stamp, so the summary can be deleted at any time.
import type { Kind, PlayResult, Status } from "@wordtangle/core";
import { fingerprint } from "../text/fingerprint.ts";
import type { SaveStore } from "./save-store.ts";

/** A result without the names of its fields, which would take as long to read as the rest. */
type Packed = readonly [
  id: string,
  kind: Kind,
  status: Status,
  stars: number,
  over: number | null,
  startedOn: string,
  startedAt: number,
  updatedAt: number,
  daily: string | null,
  lantern?: true,
];

/** A save, and its result. A game with no move has none, since stats leave it out. */
export type Row = readonly [key: string, stamp: string, ...result: Packed | []];

/** How the summary compares with the saves. */
export interface Comparison {
  /** The rows that are still true. */
  readonly rows: Row[];
  /** The stamp of each save that has no true row, by its key. */
  readonly unknown: Map<string, string>;
  /** Whether the summary has rows that are no longer true. */
  readonly outdated: boolean;
}

/** Raise the number when a stored result would gain a field, or is scored differently. */
const FOLDER = "summary/2/";
const FORMER_SUMMARY = "summary/1/results.json";

export function rowFor(key: string, stamp: string, result: PlayResult | null): Row {
  if (!result) return [key, stamp];
  const { id, kind, status, stars, over, startedOn, startedAt, updatedAt, daily = null } = result;
  const packed = [id, kind, status, stars, over, startedOn, startedAt, updatedAt, daily] as const;
  return result.lantern ? [key, stamp, ...packed, true] : [key, stamp, ...packed];
}

export function resultsIn(rows: readonly Row[]): PlayResult[] {
  const results: PlayResult[] = [];
  for (const row of rows) {
    if (row.length === 2) continue;
    const [, , id, kind, status, stars, over, startedOn, startedAt, updatedAt, daily, lantern] =
      row;
    const result = daily
      ? { id, kind, status, stars, over, startedOn, startedAt, updatedAt, daily }
      : { id, kind, status, stars, over, startedOn, startedAt, updatedAt };
    results.push(lantern ? { ...result, lantern } : result);
  }
  return results;
}

async function readRows(store: SaveStore): Promise<Row[]> {
  const [[, text = ""] = []] = await store.entries(FOLDER).catch(() => []);
  const rows = text.slice(text.indexOf("["), -1);
  return text.startsWith(sealOf(rows)) ? JSON.parse(rows) : [];
}

/** How the summary begins: with a hash, which tells one that was damaged or edited. */
function sealOf(rows: string): string {
  return `{"check":"${fingerprint(rows)}","rows":`;
}

/** Checks the summary against the store's list; `null` if the store cannot give one. */
export async function compareSummary(store: SaveStore): Promise<Comparison | null> {
  if (!store.list) return null;
  const reading = readRows(store);
  const [all, listed] = await Promise.all([
    reading,
    store.list("finished/", reading).catch(() => null),
  ]);
  if (!listed) return null;
  const unknown = new Map(listed);
  const rows = all.filter((row) => unknown.get(row[0]) === row[1] && unknown.delete(row[0]));
  return { rows, unknown, outdated: rows.length < all.length };
}

/** Replaces the summary. A failure costs only time, so it is not reported. */
export async function writeSummary(store: SaveStore, rows: readonly Row[]): Promise<void> {
  const json = JSON.stringify(rows);
  await store.write(`${FOLDER}results.json`, `${sealOf(json)}${json}}`).catch(() => {});
  await store.remove(FORMER_SUMMARY).catch(() => {});
}

/**
 * The stored games' results without loading any game's rules, or `null` when some save would have
 * to be replayed. Then ask `SavedGames.results`, which also brings the summary up to date.
 */
export async function summarizedResults(store: SaveStore): Promise<PlayResult[] | null> {
  const comparison = await compareSummary(store);
  return comparison?.unknown.size === 0 ? resultsIn(comparison.rows) : null;
}
