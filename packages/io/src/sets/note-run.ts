import type { SetRun } from "@wordtangle/core";
import type { SaveStore } from "../progress/save-store.ts";
import { pupilId } from "./saved-runs.ts";
import { encodeSetCode } from "./set-code.ts";
import { setId } from "./set-document.ts";
import { UNFINISHED_SETS, type UnfinishedSet } from "./unfinished-sets.ts";

/** Lists a run's set among the `unfinishedSets`, or takes its note away once the run is over. */
export async function noteRun(store: SaveStore, run: SetRun, now: number): Promise<void> {
  const { set } = run;
  const id = setId(set);
  const key = `${UNFINISHED_SETS}${id}/${pupilId(run.name)}.json`;
  if (!run.current) return store.remove(key);
  const note: UnfinishedSet = { id, title: set.title, code: encodeSetCode(set), openedAt: now };
  return store.write(key, JSON.stringify(note));
}
