import { type GameSet, SetRun } from "@wordtangle/core";
import type { Delivery } from "@wordtangle/io/internal/scorm";
import { SavedRuns } from "@wordtangle/io/sets";
import { tellOtherTabs } from "../../platform/changes.ts";
import { database, holdsAny } from "../../platform/database.ts";
import { inTime } from "../../ui/in-time.ts";
import { say } from "../../ui/say.ts";
import { warn } from "../../ui/warnings.tsx";
import { t } from "../../ui/words.ts";
import { pupilBeforeReload } from "./current-pupil.ts";

/** Where the runs of one set are kept. Nothing here rejects because storage has failed. */
export interface Keeper {
  /** The run to offer on arrival; `null` asks for a name. */
  resume(): Promise<SetRun | null>;
  /** Stores a run after a move. */
  save(run: SetRun): Promise<void>;
  /** What is known of the result, where a learning platform takes it. */
  delivery?(): Delivery;
  /** The same run, if another tab has taken it further. */
  ahead(run: SetRun): Promise<SetRun | null>;
  /** The run of a name, which is begun if there is none. Left out where the pupil is known. */
  open?(name: string): Promise<SetRun>;
  /** The runs of all who have played on this device. Left out where the pupil is known. */
  everyone?(): Promise<SetRun[]>;
}

const runs = new SavedRuns(database, { onWarning: (warning) => warn(say(warning)) });

function notKept(): null {
  warn(t("This browser is not saving your work. Hand in before you close the page."));
  return null;
}

/** Keeps runs in this browser, one for each name. `onTurn` hears as a run is opened or finished. */
export function deviceKeeper(set: GameSet, onTurn?: (run: SetRun) => Promise<void>): Keeper {
  const find = (name: string) => inTime(runs.find(set, name)).catch(notKept);
  const store = (run: SetRun) => inTime(runs.save(run)).then(tellOtherTabs, notKept);
  const turned = (run: SetRun): void => void onTurn?.(run).catch(notKept);
  return {
    async resume() {
      // Storage that is blocked is told of before anyone begins.
      holdsAny("sets/").catch(notKept);
      const name = pupilBeforeReload(set);
      const run = name ? await find(name) : null;
      return run?.current ? run : null;
    },
    async save(run) {
      await store(run);
      if (!run.current) turned(run);
    },
    async open(name) {
      const fresh = new SetRun(set, { name, startedAt: Date.now() });
      const run = (await find(name)) ?? fresh;
      // Stored before any move, so that a second tab joins this run and does not begin another.
      if (run === fresh) await store(run);
      turned(run);
      return run;
    },
    everyone: () => runs.everyone(set).catch(() => []),
    ahead: (run) => runs.ahead(run).catch(() => null),
  };
}
