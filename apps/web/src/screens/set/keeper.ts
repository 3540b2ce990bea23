import { type GameSet, SetRun } from "@wordtangle/core";
import { SavedRuns } from "@wordtangle/io/sets";
import { database } from "../../platform/database.ts";
import { inTime } from "../../ui/in-time.ts";
import { warn } from "../../ui/warnings.tsx";
import { t } from "../../ui/words.ts";

/** Where the runs of one set are kept. Nothing here rejects because storage has failed. */
export interface Keeper {
  /** The run to offer on arrival; `null` asks for a name. */
  resume(): Promise<SetRun | null>;
  save(run: SetRun): Promise<void>;
  /** Whether the teacher has the result as it stands, with no code to hand in. */
  delivered(): boolean;
  /** Left out where the keeper knows who is playing. */
  readonly names?: {
    open(name: string): Promise<SetRun>;
    putAway(): Promise<void>;
  };
}

const runs = new SavedRuns(database);

function notKept(): null {
  warn(t("This browser is not saving your work. Hand in before you close the page."));
  return null;
}

/** Keeps runs in this browser, one for each name. */
export function deviceKeeper(set: GameSet): Keeper {
  return {
    resume: () => inTime(runs.latest(set)).catch(notKept),
    save: async (run) => void (await inTime(runs.save(run)).catch(notKept)),
    delivered: () => false,
    names: {
      async open(name) {
        const fresh = new SetRun(set, { name, startedAt: Date.now() });
        return (await inTime(runs.find(set, name)).catch(notKept)) ?? fresh;
      },
      putAway: async () => void (await inTime(runs.putAway(set)).catch(notKept)),
    },
  };
}
