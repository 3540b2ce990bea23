// Opening a log reads its summary and the few pieces since. The summary is only a cache: it names the
// pieces that it stands for, and where the store has others, the whole log is replayed.
import { PracticeHistory } from "@wordtangle/core";
import type { PracticeSummary } from "@wordtangle/core/internal";
import { FSRSVersion } from "ts-fsrs";
import {
  entriesOf,
  PIECES_IN_A_FOLD,
  type Pieces,
  type StoredLog,
  TOP_LEVEL,
} from "../progress/practice-store/pieces.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { FSRS_SCHEDULER } from "./scheduler.ts";

/** Raise the number when the same log would come to another history. */
const RULES = `1 ${FSRSVersion}`;

interface Summary extends PracticeSummary {
  /** The pieces that it stands for. */
  readonly keys: readonly string[];
  /** Pieces that were folded into those, and may not have gone yet. */
  readonly spent: readonly string[];
}

/** A log as it stood when it was read. */
export interface LoadedLog {
  readonly history: PracticeHistory;
  /** Every piece that the history accounts for. */
  readonly keys: Set<string>;
}

const summaryFolder = ({ id }: StoredLog): string => `practice/summaries/${id}/`;
const sealOf = (json: string): string => fingerprint(RULES + json);

async function readSummary(log: StoredLog): Promise<Summary | null> {
  const text = (await log.store.saves.entries(summaryFolder(log)))[0]?.[1] ?? "";
  const [, seal, json] = /^\["(\w+)",(.*)\]$/s.exec(text) ?? [];
  return json && seal === sealOf(json) ? JSON.parse(json) : null;
}

async function writeSummary(log: StoredLog, loaded: LoadedLog, spent: string[]): Promise<void> {
  const keys = [...loaded.keys].filter((key) => !spent.includes(key));
  const json = JSON.stringify({ ...loaded.history.getSummary(), keys, spent });
  await log.store.saves.write(`${summaryFolder(log)}summary.json`, `["${sealOf(json)}",${json}]`);
}

async function fromSummary(log: StoredLog): Promise<LoadedLog | null> {
  const loose = await log.read([0]);
  const folded = await log.keys([1, TOP_LEVEL]);
  const summary = (await readSummary(log)) ?? { words: [], recent: [], keys: [], spent: [] };
  const covered = new Set([...summary.keys, ...summary.spent]);
  const present = new Set([...loose.keys(), ...folded]);
  if (!folded.every((key) => covered.has(key))) return null;
  if (!summary.keys.every((key) => present.has(key))) return null;
  const history = new PracticeHistory(FSRS_SCHEDULER, summary);
  const later = [...loose].flatMap(([key, entries]) => (covered.has(key) ? [] : entries));
  return history.add(later) ? { history, keys: present } : null;
}

/** What a stored log comes to. */
export async function loadLog(log: StoredLog): Promise<LoadedLog> {
  const cached = await fromSummary(log);
  if (cached) return cached;
  const pieces = await log.read();
  const history = new PracticeHistory(FSRS_SCHEDULER);
  history.add(entriesOf(pieces));
  const unreadable = (await log.keys([1, TOP_LEVEL])).filter((key) => log.store.skipped.has(key));
  const loaded = { history, keys: new Set([...pieces.keys(), ...unreadable]) };
  // Without it, the next opening is only slower.
  await writeSummary(log, loaded, []).catch(() => {});
  return loaded;
}

/** Joins the pieces of each level that is full into one on the level above. */
export async function foldLog(log: StoredLog, loaded: LoadedLog): Promise<void> {
  const spent: string[] = [];
  for (let level = 0; level < TOP_LEVEL; level++) {
    if (log.onLevel(level, loaded.keys).length < PIECES_IN_A_FOLD) break;
    // A piece that another tab has just added is not in the history, so it must stay apart.
    const pieces: Pieces = new Map(
      [...(await log.read([level]))].filter(([key]) => loaded.keys.has(key)),
    );
    if (pieces.size === 0) break;
    loaded.keys.add(await log.write(entriesOf(pieces), level + 1));
    spent.push(...pieces.keys());
  }
  if (spent.length === 0) return;
  await writeSummary(log, loaded, spent).catch(() => {});
  for (const key of spent) await log.store.saves.remove(key);
}
