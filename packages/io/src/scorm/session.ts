import { type GameSet, SetRun } from "@wordtangle/core";
import { unlessRefused } from "../formats/fields.ts";
import type { SaveStore } from "../progress/save-store.ts";
import { packRun, unpackRun } from "../sets/run-document.ts";
import { SavedRuns } from "../sets/saved-runs.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { type Datum, learnerName, rawScore, scormReport, timespan, UNFINISHED } from "./report.ts";

/** The part of SCORM 1.2's API that is used. Some platforms answer with booleans. */
export interface ScormApi {
  LMSInitialize(empty: ""): string | boolean;
  LMSFinish(empty: ""): string | boolean;
  LMSCommit(empty: ""): string | boolean;
  LMSGetValue(element: string): string;
  LMSSetValue(element: string, value: string): string | boolean;
}

/**
 * What is known of a result. It is `recorded` only if the platform gave it back on opening, since
 * Moodle says that a commit succeeded even with the network down. Until then it is `unconfirmed`.
 * A platform that is `closed` is showing a review, and takes nothing.
 */
export type Delivery = "recorded" | "unconfirmed" | "refused" | "closed";

interface Options {
  /** Holds a spare copy of the run, for when the platform does not get it. */
  readonly store: SaveStore;
  readonly now: () => number;
  /** The name of a pupil for whom the platform has none. */
  readonly unnamed: string;
  /** Hears that the platform takes nothing, has refused a save, or held a run of other games. */
  readonly onTrouble: (trouble: "closed" | "refused" | "misfit") => void;
}

const SUSPEND_DATA = "cmi.suspend_data";
const succeeded = (answer: string | boolean): boolean => String(answer) === "true";

/** One visit by one pupil to a set in a learning platform. */
export class ScormSession {
  readonly #api: ScormApi;
  readonly #options: Options;
  readonly #began: number;
  readonly #reviewing: boolean;
  readonly #sent = new Map<string, string>();
  #spares: SavedRuns | null;
  #run?: SetRun;
  #recorded = false;
  #valueRefused = false;
  #commitRefused = false;
  #finished = false;

  /** Gives `null` if the platform will not begin a session. */
  static begin(api: ScormApi, options: Options): ScormSession | null {
    return succeeded(api.LMSInitialize("")) ? new ScormSession(api, options) : null;
  }

  private constructor(api: ScormApi, options: Options) {
    this.#api = api;
    this.#options = options;
    this.#began = options.now();
    this.#reviewing = this.#read("cmi.core.lesson_mode") === "review";
    // Two pupils may share both a name and a device.
    const folder = `platform/${fingerprint(this.#read("cmi.core.student_id"))}/`;
    this.#spares = new SavedRuns(storeUnder(options.store, folder));
    // Moodle takes a visit that ends with no status for a completed one, and allows no other.
    if (this.#isOpen && ["", "not attempted"].includes(this.#read("cmi.core.lesson_status"))) {
      for (const datum of UNFINISHED) this.#send(datum);
      this.commit();
    }
  }

  get delivery(): Delivery {
    if (this.#recorded) return "recorded";
    if (this.#reviewing) return "closed";
    return this.#valueRefused || this.#commitRefused ? "refused" : "unconfirmed";
  }

  /** The pupil's run. Whatever of it the platform lacks is reported again. */
  async resume(set: GameSet): Promise<SetRun> {
    const { now, unnamed, onTrouble } = this.#options;
    const data = this.#read(SUSPEND_DATA);
    const held = unlessRefused(() => unpackRun(set, data));
    if (data && !held) onTrouble("misfit");
    this.#recorded = held !== null && this.#hasGradeOf(held);
    if (held && this.#recorded) return held;
    if (this.#reviewing) onTrouble("closed");
    const name = learnerName(this.#read("cmi.core.student_name")) || unnamed;
    const run =
      (await this.#spare(set, name, held)) ?? held ?? new SetRun(set, { name, startedAt: now() });
    // There is no score before the first move, so a grade for other games stands until then.
    if (run.getRecord().games.length > 0) this.#report(run);
    else if ((held || !data) && this.#isOpen) {
      // Its start time ties the device's copy to this attempt.
      this.#send([SUSPEND_DATA, packRun(run)]);
      this.#send(["cmi.core.exit", "suspend"]);
      this.commit();
    }
    return run;
  }

  /** The same run, if this device has seen it go further, as in another tab. */
  ahead(run: SetRun): Promise<SetRun | null> {
    return this.#withSpares((spares) => spares.ahead(run));
  }

  /** Reports a run after a move. It commits when a word has ended; otherwise call `commit` soon. */
  async save(run: SetRun): Promise<void> {
    await this.#withSpares((spares) => spares.save(run));
    const counted = (await this.ahead(run)) ?? run;
    // The final grade must not depend on an earlier commit having arrived.
    if (!counted.current) this.#forceResend(counted);
    this.#report(counted);
  }

  /** Sends the grade and the run again, for when the network has come back. */
  async sendAgain(): Promise<void> {
    if (!this.#run) return;
    const counted = (await this.ahead(this.#run)) ?? this.#run;
    this.#forceResend(counted);
    this.#report(counted);
  }

  commit(): void {
    if (!this.#isOpen) return;
    this.#send(["cmi.core.session_time", timespan(this.#options.now() - this.#began)]);
    this.#commitRefused = !succeeded(this.#api.LMSCommit(""));
    if (this.delivery === "refused") this.#options.onTrouble("refused");
  }

  finish(): void {
    if (this.#finished) return;
    this.commit();
    this.#finished = true;
    this.#api.LMSFinish("");
  }

  get #isOpen(): boolean {
    return !this.#reviewing && !this.#finished;
  }

  #hasGradeOf(run: SetRun): boolean {
    const isOver = /^(completed|passed|failed)$/.test(this.#read("cmi.core.lesson_status"));
    const score = Number.parseFloat(this.#read("cmi.core.score.raw"));
    return isOver && !run.current && score === rawScore(run);
  }

  /** The device's copy, if it is further on. A new attempt that the platform opens begins afresh. */
  async #spare(set: GameSet, name: string, held: SetRun | null): Promise<SetRun | null> {
    if (held) return this.ahead(held);
    return this.#reviewing ? this.#withSpares((spares) => spares.find(set, name)) : null;
  }

  /** A store that has failed is not asked again, so that it cannot hold up every move. */
  async #withSpares<T>(use: (spares: SavedRuns) => Promise<T>): Promise<T | null> {
    try {
      return this.#spares && (await use(this.#spares));
    } catch {
      this.#spares = null;
      return null;
    }
  }

  /**
   * Moodle sends only values that have changed since its last commit, even if that was lost. This
   * commits other values that do no harm, so that the next report is sent in full.
   */
  #forceResend(run: SetRun): void {
    if (!this.#isOpen) return;
    const blanks = ["raw", "min", "max"].map((part): Datum => [`cmi.core.score.${part}`, ""]);
    for (const datum of [...blanks, ...UNFINISHED]) this.#send(datum);
    this.#send([SUSPEND_DATA, `${packRun(run)} `]);
    this.#api.LMSCommit("");
  }

  #report(run: SetRun): void {
    this.#run = run;
    if (!this.#isOpen) return;
    const news = scormReport(run).filter(([element, value]) => this.#sent.get(element) !== value);
    const refused = [...news, [SUSPEND_DATA, packRun(run)] as const].filter(
      (datum) => !this.#send(datum),
    );
    // Interactions are optional in SCORM 1.2, so a platform may refuse them.
    this.#valueRefused = refused.some(([element]) => !element.startsWith("cmi.interactions."));
    for (const [element] of this.#valueRefused ? refused : []) this.#sent.delete(element);
    if (news.length > 0) this.commit();
  }

  #read(element: string): string {
    return String(this.#api.LMSGetValue(element) ?? "");
  }

  #send([element, value]: Datum): boolean {
    this.#sent.set(element, value);
    return succeeded(this.#api.LMSSetValue(element, value));
  }
}

function storeUnder(store: SaveStore, folder: string): SaveStore {
  return {
    entries: async (prefix) =>
      (await store.entries(folder + prefix)).map(([key, text]) => [key.slice(folder.length), text]),
    write: (key, text) => store.write(folder + key, text),
    remove: (key) => store.remove(folder + key),
  };
}
