import type { MadeParts } from "@wordtangle/io/internal/library";
import type { SavedList } from "@wordtangle/io/library";
import { type Remote, remote } from "../../platform/workers/remote.ts";
import type { MakerApi } from "./maker.worker.ts";
import MakerWorker from "./maker.worker.ts?worker";

/** How many games are made, out of how many. */
export interface Tally {
  readonly done: number;
  readonly total: number;
}

interface Started {
  readonly worker: Worker;
  readonly call: Remote<MakerApi>;
}

function start(): Started {
  const worker = new MakerWorker();
  return { worker, call: remote<MakerApi>(() => worker) };
}

/** Workers that have finished a job, and still hold the word data that they loaded. */
const idle: Started[] = [];

/** Gives a job a worker to itself, since ending the worker is the only way to stop a search. */
async function run<T>(job: (started: Started) => Promise<T>, signal: AbortSignal): Promise<T> {
  const started = idle.pop() ?? start();
  const stop = (): void => started.worker.terminate();
  signal.addEventListener("abort", stop);
  try {
    const result = await job(started);
    if (signal.aborted) throw signal.reason;
    idle.push(started);
    return result;
  } catch (error) {
    stop();
    throw error;
  } finally {
    signal.removeEventListener("abort", stop);
  }
}

/** Calls the maker off the main thread, until the signal says to stop. */
export function maker(signal: AbortSignal = new AbortController().signal): Remote<MakerApi> {
  return (name, ...args) => run(({ call }) => call(name, ...args), signal);
}

/** Makes a list's games off the main thread. */
export function make(
  list: SavedList,
  onProgress: (tally: Tally) => void,
  signal: AbortSignal,
): Promise<MadeParts> {
  return run(({ worker, call }) => {
    worker.onmessage = ({ data }) => signal.aborted || onProgress(data);
    // The source may be megabytes, and making does not need it.
    return call("makeFromRows", { ...list, source: null });
  }, signal);
}
