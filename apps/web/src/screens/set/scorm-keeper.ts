import type { GameSet } from "@wordtangle/core";
import type { SaveStore } from "@wordtangle/io";
import { type ScormApi, ScormSession } from "@wordtangle/io/internal/scorm";
import { database } from "../../platform/database.ts";
import { inTime } from "../../ui/in-time.ts";
import { warn } from "../../ui/warnings.tsx";
import { t } from "../../ui/words.ts";
import type { Keeper } from "./keeper.ts";
import { platformNews } from "./wording.ts";

/** A commit may hold the page up for a request, so moves within a word wait this long for one. */
const COMMIT_DELAY = 5000;

/** A database that hangs must not hold up a pupil whose work the platform keeps. */
const store: SaveStore = {
  ...database,
  entries: (prefix) => inTime(database.entries(prefix)),
  write: (key, text) => inTime(database.write(key, text)),
};

function apiAbove(start: Window | null): ScormApi | null {
  for (let at = start; at; at = at.parent === at ? null : at.parent) {
    try {
      const { API } = at as Window & { API?: ScormApi };
      if (API?.LMSInitialize) return API;
    } catch {
      // A frame of another origin may lie between the page and the platform's.
    }
  }
  return null;
}

/** Keeps the run in the learning platform that opened this page. Gives `null` if none answers. */
export function scormKeeper(set: GameSet): Keeper | null {
  const api = apiAbove(window) ?? apiAbove(window.opener) ?? apiAbove(window.top?.opener);
  const session =
    api &&
    ScormSession.begin(api, {
      store,
      now: Date.now,
      unnamed: t("Pupil"),
      onTrouble: (trouble) => warn(platformNews()[trouble]),
    });
  if (!session) return null;
  addEventListener("visibilitychange", () => document.hidden && session.commit());
  addEventListener("online", () => session.sendAgain());
  addEventListener("pagehide", () => session.finish());
  // A page that comes back from the browser's cache has a session that is over.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    resume: () => session.resume(set),
    save(run) {
      clearTimeout(timer);
      timer = setTimeout(() => session.commit(), COMMIT_DELAY);
      return session.save(run);
    },
    ahead: (run) => session.ahead(run),
    delivery: () => session.delivery,
  };
}
