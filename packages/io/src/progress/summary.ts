// The results of finished games, kept so that stats need not replay them. A row is believed only
// while the store lists its save with the same stamp, so the summary can be deleted at any time.
import type { PlayResult } from "@wordtangle/core";
import { fingerprint } from "../text/fingerprint.ts";
import type { SaveStore } from "./save-store.ts";

/** A save, and its result; `null` for a game with no move, which stats leave out. */
export type Row = readonly [key: string, stamp: string, result: PlayResult | null];

/** How the summary compares with the saves. */
export interface Comparison {
  /** The rows that are still true. */
  readonly rows: Row[];
  /** The stamp of each save that has no true row, by its key. */
  readonly unknown: Map<string, string>;
  /** Whether the summary has rows that are no longer true. */
  readonly outdated: boolean;
}

/** Raise the number when a result gains a field or is scored differently. */
const FOLDER = "summary/1/";

async function readRows(store: SaveStore): Promise<Row[]> {
  const [[, text = ""] = []] = await store.entries(FOLDER).catch(() => []);
  const rows = text.slice(text.indexOf("["), -1);
  return text === sealed(rows) ? JSON.parse(rows) : [];
}

/** With a hash, which tells a summary that was damaged or edited. */
function sealed(rows: string): string {
  return `{"check":"${fingerprint(rows)}","rows":${rows}}`;
}

/** Checks the summary against the store's list; `null` if the store cannot give one. */
export async function compareSummary(store: SaveStore): Promise<Comparison | null> {
  const listed = await store.list?.("finished/").catch(() => null);
  if (!listed) return null;
  const unknown = new Map(listed);
  const all = await readRows(store);
  const rows = all.filter(([key, stamp]) => unknown.get(key) === stamp && unknown.delete(key));
  return { rows, unknown, outdated: rows.length < all.length };
}

/** Replaces the summary. A failure costs only time, so it is not reported. */
export function writeSummary(store: SaveStore, rows: readonly Row[]): Promise<void> {
  return store.write(`${FOLDER}results.json`, sealed(JSON.stringify(rows))).catch(() => {});
}

export function resultsIn(rows: readonly Row[]): PlayResult[] {
  return rows.flatMap(([, , result]) => result ?? []);
}

/**
 * The stored games' results without loading any game's rules, or `null` when some save would have
 * to be replayed. Then ask `SavedGames.results`, which also brings the summary up to date.
 */
export async function summarizedResults(store: SaveStore): Promise<PlayResult[] | null> {
  const comparison = await compareSummary(store);
  return comparison?.unknown.size === 0 ? resultsIn(comparison.rows) : null;
}
