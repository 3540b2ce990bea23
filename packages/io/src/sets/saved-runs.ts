import { type GameSet, InputError, pupilKey, requireArgument, SetRun } from "@wordtangle/core";
import type { SaveStore } from "../progress/save-store.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { wordsReached } from "./result-code.ts";
import { readRun, requireRun, runText } from "./run-document.ts";
import { setId } from "./set-document.ts";

/**
 * Pupils' runs, kept beside the saved games, by set and name. A run that cannot be read is
 * left alone. When the store fails, the promise rejects, and a run in hand can still be played.
 */
export class SavedRuns {
  readonly #store: SaveStore;
  #queue: Promise<unknown> = Promise.resolve();
  /** The last text saved, which need not be replayed to see if another tab has been ahead. */
  #written = "";

  /** Uses only keys that begin with `sets/`. */
  constructor(store: SaveStore) {
    requireArgument(store?.entries, "store", "a SaveStore");
    this.#store = store;
  }

  /** The run that was last saved on this device, unless it has been put away. */
  latest(set: GameSet): Promise<SetRun | null> {
    return this.#inTurn(async () => {
      const [pointer] = await this.#store.entries(setFolder(set));
      const pupil = /^"([a-z\d]{1,20})"$/.exec(pointer?.[1] ?? "")?.[1];
      return pupil ? this.#newest(set, pupil) : null;
    });
  }

  /** The newest run of this name, however it is cased or spaced. */
  find(set: GameSet, name: string): Promise<SetRun | null> {
    return this.#inTurn(() => this.#newest(set, pupilId(name)));
  }

  /** The run of this name, or a fresh one that begins at `now`. Nothing is kept until `save`. */
  async open(set: GameSet, name: string, now: number): Promise<SetRun> {
    return (await this.find(set, name)) ?? new SetRun(set, { name, startedAt: now });
  }

  /** Keeps a run and makes it the latest. It never replaces one that another tab took further. */
  save(run: SetRun): Promise<void> {
    return this.#inTurn(async () => {
      requireRun(run);
      const { set } = run;
      const pupil = pupilId(run.name);
      const folder = pupilFolder(set, pupil);
      const key = `${folder}${Math.floor(run.startedAt)}.json`;
      const stored = new Map(await this.#store.entries(folder)).get(key);
      const [other] = stored === undefined || stored === this.#written ? [] : readable(set, stored);
      if (!other || reachedIn(other) <= reachedIn(run)) {
        this.#written = runText(set, run.getRecord());
        await this.#store.write(key, this.#written);
      }
      await this.#store.write(latestKey(set), JSON.stringify(pupil));
    });
  }

  /** Readies a shared device for the next pupil. Each run is still found by its name. */
  putAway(set: GameSet): Promise<void> {
    return this.#inTurn(() => this.#store.write(latestKey(set), "null"));
  }

  /** Callers need not wait for a save: what they ask next still sees it. */
  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #newest(set: GameSet, pupil: string): Promise<SetRun | null> {
    const stored = await this.#store.entries(pupilFolder(set, pupil));
    const runs = stored.flatMap(([, text]) => readable(set, text));
    return runs.sort((a, b) => b.startedAt - a.startedAt)[0] ?? null;
  }
}

function readable(set: GameSet, text: string): SetRun[] {
  try {
    return [readRun(set, text)];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

const reachedIn = (run: SetRun): number => wordsReached(run.outcomes());
const pupilId = (name: string): string => fingerprint(pupilKey(name));
const setFolder = (set: GameSet): string => `sets/${setId(set)}/`;
const latestKey = (set: GameSet): string => `${setFolder(set)}latest.json`;
const pupilFolder = (set: GameSet, pupil: string): string => `sets/${setId(set)}-${pupil}/`;
