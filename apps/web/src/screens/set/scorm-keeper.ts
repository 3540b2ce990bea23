import { type GameSet, InputError, SetRun } from "@wordtangle/core";
import { packRun, unpackRun } from "@wordtangle/io/sets";
import { warn } from "../../ui/warnings.tsx";
import { t } from "../../ui/words.ts";
import type { Keeper } from "./keeper.ts";
import { type Datum, learnerName, scormReport, timespan } from "./scorm-report.ts";

/** The part of SCORM 1.2's API that is used. Some platforms answer with booleans. */
interface Api {
  LMSInitialize(empty: ""): string | boolean;
  LMSFinish(empty: ""): string | boolean;
  LMSCommit(empty: ""): string | boolean;
  LMSGetValue(element: string): string;
  LMSSetValue(element: string, value: string): string | boolean;
}

/** A commit may hold the page up for a request, so moves within a word wait this long for one. */
const COMMIT_DELAY = 5000;

const succeeded = (answer: string | boolean): boolean => String(answer) === "true";

function apiAbove(start: Window | null): Api | null {
  for (let at = start; at; at = at.parent === at ? null : at.parent) {
    try {
      const { API } = at as Window & { API?: Api };
      if (API?.LMSInitialize) return API;
    } catch {
      // A frame of another origin may lie between the page and the platform's.
    }
  }
  return null;
}

/**
 * Keeps the run in the learning platform that opened this page, and nothing in the browser, which
 * may serve several pupils. Gives `null` if no platform answers.
 */
export function scormKeeper(set: GameSet): Keeper | null {
  const api = apiAbove(window) ?? apiAbove(window.opener) ?? apiAbove(window.top?.opener);
  if (!api || !succeeded(api.LMSInitialize(""))) return null;
  const read = (element: string): string => String(api.LMSGetValue(element) ?? "");
  const session = new Session(api, read("cmi.core.lesson_mode") === "review");
  addEventListener("visibilitychange", () => document.hidden && session.commit());
  addEventListener("pagehide", () => session.finish());
  // A page that comes back from the browser's cache has a session that is over.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  return {
    async resume() {
      const name = learnerName(read("cmi.core.student_name"));
      const run = unpacked(set, read("cmi.suspend_data"));
      return run ?? new SetRun(set, { name, startedAt: Date.now() });
    },
    save: async (run) => session.save(run),
    delivered: () => session.delivered,
  };
}

function unpacked(set: GameSet, data: string): SetRun | null {
  try {
    return data ? unpackRun(set, data) : null;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(t("Your earlier work does not fit these games, so you start from the beginning."));
    return null;
  }
}

class Session {
  /** Whether the platform has taken the run as it last stood. */
  delivered = true;
  readonly #api: Api;
  readonly #reviewing: boolean;
  readonly #began = performance.now();
  readonly #sent = new Map<string, string>();
  #refused = false;
  #finished = false;
  #timer?: ReturnType<typeof setTimeout>;

  /** A review of a graded attempt changes nothing. */
  constructor(api: Api, reviewing: boolean) {
    this.#api = api;
    this.#reviewing = reviewing;
  }

  save(run: SetRun): void {
    if (this.#reviewing || this.#finished) return;
    const news = scormReport(run).filter(([element, value]) => this.#sent.get(element) !== value);
    const refused = [...news, ["cmi.suspend_data", packRun(run)] as const].filter(
      (datum) => !this.#send(datum),
    );
    // Interactions are optional in SCORM 1.2, so a platform may refuse them.
    this.#refused = refused.some(([element]) => !element.startsWith("cmi.interactions."));
    for (const [element] of this.#refused ? refused : []) this.#sent.delete(element);
    clearTimeout(this.#timer);
    if (news.length > 0) this.commit();
    else this.#timer = setTimeout(() => this.commit(), COMMIT_DELAY);
  }

  commit(): void {
    clearTimeout(this.#timer);
    if (this.#reviewing || this.#finished) return;
    this.#send(["cmi.core.session_time", timespan(performance.now() - this.#began)]);
    this.delivered = succeeded(this.#api.LMSCommit("")) && !this.#refused;
    if (!this.delivered) warn(t("Your school’s site did not save your work. Hand in your code."));
  }

  finish(): void {
    if (this.#finished) return;
    this.commit();
    this.#finished = true;
    this.#api.LMSFinish("");
  }

  #send([element, value]: Datum): boolean {
    this.#sent.set(element, value);
    return succeeded(this.#api.LMSSetValue(element, value));
  }
}
