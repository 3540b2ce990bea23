import {
  type GameSet,
  InputError,
  type Message,
  pupilKey,
  requireArgument,
  SetRun,
} from "@wordtangle/core";
import { attempt } from "../formats/fields.ts";
import type { SaveStore } from "../progress/save-store.ts";
import { requireSaveSize } from "../progress/save-text.ts";
import { skippedSave } from "../progress/skipped-save.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { byPrecedence, fileOf, holds, newCopy, type RunCopy, turnIn } from "./run-copies.ts";
import { readRun, requireRun, runText } from "./run-document.ts";
import { setId } from "./set-document.ts";

type Stored = RunCopy & { readonly key: string };

/**
 * Pupils' runs, kept beside the saved games, by set and name. Like a game's save, a run's is never
 * changed, and is removed only after one that holds all of its moves is in place. A run that cannot
 * be read is left alone. When the store fails, the promise rejects, and a run in hand can still be
 * played.
 */
export class SavedRuns {
  readonly #store: SaveStore;
  readonly #onWarning?: (warning: Message) => void;
  #queue: Promise<unknown> = Promise.resolve();
  /** The copies last seen, by key, which need not be replayed again for every move. */
  #seen = new Map<string, Stored>();
  readonly #skipped = new Set<string>();

  /** Uses only keys that begin with `sets/`. `onWarning` hears once of each unreadable run. */
  constructor(store: SaveStore, options: { readonly onWarning?: (warning: Message) => void } = {}) {
    requireArgument(store?.entries, "store", "a SaveStore, such as folderStore(folder)");
    this.#store = store;
    this.#onWarning = options.onWarning;
  }

  /** The run that was last saved on this device, unless it has been put away. */
  latest(set: GameSet): Promise<SetRun | null> {
    return this.#inTurn(async () => {
      const [pointer] = await this.#store.entries(setFolder(set));
      const pupil = /^"([a-z\d]{1,20})"$/.exec(pointer?.[1] ?? "")?.[1];
      return pupil ? this.#newest(set, pupil) : null;
    });
  }

  /**
   * The newest run of this name, however it is cased or spaced. Where two sittings of it went
   * different ways, it is the one that finished first, or else the one that is further on.
   */
  find(set: GameSet, name: string): Promise<SetRun | null> {
    return this.#inTurn(() => this.#newest(set, pupilId(name)));
  }

  /** The run of this name, or a fresh one that begins at `now`. Nothing is kept until `save`. */
  async open(set: GameSet, name: string, now: number): Promise<SetRun> {
    return (await this.find(set, name)) ?? new SetRun(set, { name, startedAt: now });
  }

  /** The copy of this run that counts in its place, if another tab or process has been ahead. @internal */
  ahead(run: SetRun): Promise<SetRun | null> {
    return this.#inTurn(async () => {
      const { mine, others } = await this.#compare(run);
      const [best] = others.sort(byPrecedence);
      const counts = best && !holds(mine, best) && byPrecedence(best, mine) <= 0;
      return counts ? readRun(run.set, best.text) : null;
    });
  }

  /** Keeps a run and makes it the latest. It never loses a move that another tab has saved. */
  save(run: SetRun): Promise<void> {
    return this.#inTurn(async () => {
      const { mine, others } = await this.#compare(run);
      const pupil = pupilId(run.name);
      if (!others.some((other) => holds(other, mine))) {
        // A save that could not be read again must not replace one that can.
        requireSaveSize(mine.text);
        const key = pupilFolder(run.set, pupil) + fileOf(mine);
        await this.#store.write(key, mine.text);
        this.#seen.set(key, { ...mine, key });
        for (const old of others.filter((other) => holds(mine, other))) {
          // A copy that cannot be removed is harmless: readers prefer the one that got further.
          await this.#store.remove(old.key).catch(() => {});
        }
      }
      await this.#store.write(latestKey(run.set), JSON.stringify(pupil));
    });
  }

  /** The newest run of everyone who has made a move in this set on this device, by name. */
  everyone(set: GameSet): Promise<SetRun[]> {
    return this.#inTurn(async () => {
      const opening = pupilFolder(set, "").slice(0, -1);
      const keys = await (this.#store.list?.("sets/") ?? this.#store.entries("sets/"));
      const pupils = keys.flatMap(([key]) =>
        key.startsWith(opening) ? key.slice(opening.length).split("/", 1) : [],
      );
      const runs: SetRun[] = [];
      for (const pupil of new Set(pupils)) {
        const run = await this.#newest(set, pupil);
        if (run?.getRecord().games.length) runs.push(run);
      }
      return runs.sort((a, b) => a.name.localeCompare(b.name));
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
    const copies = await this.#copies(set, pupil);
    const [best] = copies.sort((a, b) => b.startedAt - a.startedAt || byPrecedence(a, b));
    return best ? readRun(set, best.text) : null;
  }

  /** A run as it stands now, and the copies of it that are stored. */
  async #compare(run: SetRun): Promise<{ mine: RunCopy; others: Stored[] }> {
    requireRun(run);
    const copies = await this.#copies(run.set, pupilId(run.name));
    const others = copies.filter(({ startedAt }) => startedAt === Math.floor(run.startedAt));
    return { mine: newCopy(run, runText(run.set, run.getRecord()), others), others };
  }

  async #copies(set: GameSet, pupil: string): Promise<Stored[]> {
    const entries = await this.#store.entries(pupilFolder(set, pupil));
    const copies = entries.flatMap(([key, text]) => {
      const seen = this.#seen.get(key);
      return seen?.text === text ? seen : this.#read(set, key, text);
    });
    this.#seen = new Map(copies.map((copy) => [copy.key, copy]));
    return copies;
  }

  #read(set: GameSet, key: string, text: string): Stored[] {
    const run = attempt(() => readRun(set, text));
    if (!(run instanceof InputError)) return [{ ...newCopy(run, text), key, turn: turnIn(key) }];
    if (!this.#skipped.has(key)) this.#onWarning?.(skippedSave(key, run));
    this.#skipped.add(key);
    return [];
  }
}

export const pupilId = (name: string): string => fingerprint(pupilKey(name));
const setFolder = (set: GameSet): string => `sets/${setId(set)}/`;
const latestKey = (set: GameSet): string => `${setFolder(set)}latest.json`;
const pupilFolder = (set: GameSet, pupil: string): string => `sets/${setId(set)}-${pupil}/`;
